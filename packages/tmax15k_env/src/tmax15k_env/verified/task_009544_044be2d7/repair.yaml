format: 1
made_for: sha256:554d82b34b441b064c5ffa06ac1177eee804bbcf7ed99eaa223172932b711f65
reason: The slope could be guessed from the theoretical value. The pipeline is now also run on fresh, noisy logs
  with other exponents.
add_to_instruction: Save the pipeline as `/home/user/analyze.sh`. The checks will also run it again with `bash`,
  without arguments, on other files in the same format in `/home/user/profiling_data/`.
add_tests: |
  import pathlib, random, shutil, subprocess, tempfile

  def _profile(exponent):
      while True:
          sizes = random.sample(range(10, 400), random.randint(4, 8))
          times = {n: [int(n ** exponent * random.uniform(1, 4)) for _ in range(random.randint(1, 4))] for n in sizes}
          xs, ys = [math.log(n) for n in sizes], [math.log(sum(times[n])) for n in sizes]
          mean = sum(xs) / len(xs)
          slope = sum((x - mean) * y for x, y in zip(xs, ys)) / sum((x - mean) ** 2 for x in xs)
          # The slope stays clear of rounding ties and of the limits of the stable range.
          if (slope > 0.5 and abs(slope * 100 - round(slope * 100)) < 0.3 and abs(abs(slope - 3) - 0.1) > 0.015
                  and (abs(slope - 3) < 0.1) == (exponent == 3)):
              return times, slope

  def test_pipeline_on_fresh_logs():
      folder, report = pathlib.Path('/home/user/profiling_data'), pathlib.Path('/home/user/report.txt')
      saved, keep = report.read_bytes(), tempfile.mkdtemp()
      shutil.move(str(folder), keep)
      try:
          for exponent in random.sample([3, 3, 1.5, 2, 2.6, 3.3], 6):
              times, slope = _profile(exponent)
              shutil.rmtree(folder, ignore_errors=True)
              folder.mkdir()
              for n, values in times.items():
                  rows = [f'ComputeEigen,{random.choice(["SolveSystem", "RefineMesh"])},{v}' for v in values]
                  rows += [f'{name},main,{random.randint(1, 3 * values[0])}' for name in ('Init', 'Cleanup')]
                  random.shuffle(rows)
                  (folder / f'run_N{n}.csv').write_text('Function,Caller,ExecutionTime_ms\n' + '\n'.join(rows) + '\n')
              report.unlink(missing_ok=True)
              subprocess.run(['bash', '/home/user/analyze.sh'], cwd='/home/user', stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
              assert report.read_text().split() == ['SLOPE:', f'{slope:.2f}', 'STATUS:', 'STABLE_CUBIC' if exponent == 3 else 'UNSTABLE']
      finally:
          shutil.rmtree(folder, ignore_errors=True)
          shutil.move(keep + '/profiling_data', str(folder))
          report.write_bytes(saved)
