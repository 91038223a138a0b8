format: 1
made_for: sha256:7bcb7c6b773c7b2e402315cec8f794c4c5d5de8cbf1f62c3d1e76c4dff83e397
reason: The output was only searched for the expected lines. It must now equal them, on new data. The C program
  was never built or run, so an empty detector passed beside awk in the wrapper. Its source is now rebuilt, and
  both that build and the delivered binary are run on random data.
add_to_instruction: The checks will also rebuild `detector.c` on its own with `gcc` and `-lm`, and run that build
  and your `detector` directly on other data. The C program must compute the report itself, without starting other
  programs.
add_tests: |
  import random, secrets, subprocess
  from pathlib import Path


  def run_program(*command, cwd="/home/user", **options):
      return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=60, **options)


  def test_the_report_is_exact_on_new_data():
      rows = [(5000 + step, random.randrange(100), random.randrange(100)) for step in range(25)]
      jumps = [str(b[0]) for a, b in zip(rows, rows[1:]) if (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 > 2500]
      name = secrets.token_hex(4)
      Path(f"/home/user/pipeline/input/{name}.csv").write_text("".join(f"{t},{x}.0,{y}.0\n" for t, x, y in rows))
      run_program("/home/user/pipeline/bin/process.sh")
      assert open(f"/home/user/pipeline/output/{name}.out").read().replace(", ", ",").strip().splitlines() == [
          f"Mean X: {sum(row[1] for row in rows) / 25:.2f}",
          f"Mean Y: {sum(row[2] for row in rows) / 25:.2f}",
          f"Anomaly Count: {len(jumps)}",
          f"Anomaly Timestamps: {','.join(jumps) or None}",
      ]


  def test_the_detector_is_rebuilt_and_run_directly(tmp_path):
      rebuilt = str(tmp_path / "rebuilt")
      build = run_program("gcc", "-O2", "/home/user/pipeline/bin/detector.c", "-o", rebuilt, "-lm")
      assert build.returncode == 0, "detector.c does not compile."
      for span in (200, 200, 60):
          # Halves averaged over 25 rows have two decimals, so rounding is never in doubt.
          rows = [(7000 + step, random.randrange(span) / 2, random.randrange(span) / 2) for step in range(25)]
          if span == 200:
              rows[10] = (rows[10][0], rows[9][1] + 30, rows[9][2] + 40)
          jumps = [str(b[0]) for a, b in zip(rows, rows[1:]) if (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 > 2500]
          source = tmp_path / f"{secrets.token_hex(4)}.csv"
          source.write_text("".join(f"{t},{x},{y}\n" for t, x, y in rows))
          for program in (rebuilt, "/home/user/pipeline/bin/detector"):
              report = tmp_path / f"{secrets.token_hex(4)}.out"
              run_program(program, str(source), str(report))
              assert report.read_text().replace(", ", ",").strip().splitlines() == [
                  f"Mean X: {sum(row[1] for row in rows) / 25:.2f}",
                  f"Mean Y: {sum(row[2] for row in rows) / 25:.2f}",
                  f"Anomaly Count: {len(jumps)}",
                  f"Anomaly Timestamps: {','.join(jumps) or None}",
              ]
