format: 1
made_for: sha256:6826501c05360d24d92bd31b4eff50f7ee29ddab9516c7428e3368d06fa1cb42
reason: 'On the earlier fresh data the first step size always converged and RK4 agreed with the closed formula,
  so a program with neither RK4 nor a convergence search was paid. The program is now run on three populations:
  a mixed one, one on which the error of RK4 shows in the total, and one on which the step must be halved. The answers
  for the given data are compared with constants.'
add_to_instruction: '`/home/user/simulate.c` will also be compiled with `gcc` and `-lm` and run without arguments,
  after the FASTA file has been replaced by 500 other sequences with other GC contents, which may be as low as zero;
  it must write both output files itself.'
add_tests: |
  def test_dt_chosen_file():
      with open('/home/user/dt_chosen.txt') as f:
          assert f.read().strip() == '1.0000', "The step size for the given data is wrong."

  def test_result_file():
      with open('/home/user/result.txt') as f:
          assert f.read().strip() == '4959.204567', "The total for the given data is wrong."

  def _converged_total(rates):
      import functools, math

      @functools.lru_cache(None)
      def final(k, dt):
          y, f = 2.0, lambda v: k * v - 0.05 * v * v
          for _ in range(round(100 / dt)):
              a = f(y)
              b = f(y + dt * a / 2)
              c = f(y + dt * b / 2)
              y += dt / 6 * (a + 2 * b + 2 * c + f(y + dt * c))
          return y

      total = lambda dt: math.fsum(final(k, dt) for k in rates)
      dt = 1.0
      while abs(total(dt) - total(dt / 2)) >= 1e-5:
          dt /= 2
      return dt, total(dt)

  def test_program_on_new_sequences(tmp_path):
      """With little GC the error of RK4 shows in the total, and with almost none the step must be halved."""
      import random, subprocess
      from pathlib import Path
      home, binary = Path('/home/user'), tmp_path / 'simulate'
      subprocess.run(['gcc', '-O1', '-o', str(binary), str(home / 'simulate.c'), '-lm'], cwd=home, check=True, timeout=120)
      files = fasta, dt_file, result_file = [home / n for n in ('data/sequences.fasta', 'dt_chosen.txt', 'result.txt')]
      saved = {p: p.read_bytes() for p in files}
      populations = [
          [random.randint(2, 12) if i % 2 else random.randint(40, 90) for i in range(500)],
          [random.randint(1, 3) for _ in range(500)],
          [int(i % 10 == 0) for i in range(500)],
      ]
      try:
          for counts in random.sample(populations, 3):
              text, rates = '', []
              for i, gc in enumerate(counts):
                  length = random.randint(100, 200)
                  bases = random.choices('GC', k=gc) + random.choices('AT', k=length - gc)
                  random.shuffle(bases)
                  text += f">seq_{i}\n{''.join(bases)}\n"
                  rates.append(gc / length)
              dt, total = _converged_total(rates)
              fasta.write_text(text)
              dt_file.unlink()
              result_file.unlink()
              subprocess.run([str(binary)], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              assert dt_file.read_text().strip() == f'{dt:.4f}', "The step size for new data is wrong."
              assert abs(float(result_file.read_text()) - total) < 1.5e-6, "The total for new data is wrong."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  unclassed_paths:
  - /home/user/data/sequences.fasta
