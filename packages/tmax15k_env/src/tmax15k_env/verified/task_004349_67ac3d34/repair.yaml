format: 1
made_for: sha256:a27cb7bac05c84aeda9368a588a713aa3da7a8d87aa659d9ea7e627e0e472fed
reason: The program was never run, and the closest pair could be seen by eye. A new test compiles the source and
  runs it on random data that needs the join, the capping and the imputation. The answer for the given data is compared
  with a constant.
add_to_instruction: Save the program as `/home/user/process.c`. It will also be compiled with `gcc` and `-lm` and
  run without arguments from `/home/user`, after the two CSV files have been replaced by other data of the same
  format; it must then write `closest_pair.txt` itself.
add_tests: |
  def test_closest_pair_result():
      with open('/home/user/closest_pair.txt') as f:
          assert f.read().strip() == 'E04,E06,2.2361', "The closest pair of the given data is wrong."

  def test_program_on_new_data(tmp_path):
      """The C source must build and find the closest pair in data that it has not seen."""
      import itertools, math, random, re, subprocess
      from pathlib import Path
      home = Path('/home/user')
      binary = tmp_path / 'process'
      subprocess.run(['gcc', '-o', str(binary), str(home / 'process.c'), '-lm'], cwd=home, check=True, timeout=120)
      files = meta, series, out = [home / n for n in ('data/metadata.csv', 'data/series.csv', 'closest_pair.txt')]
      saved = {p: p.read_bytes() for p in files}

      def readings():
          row = [round(random.uniform(-40, 150), 1) for _ in range(5)]
          for k in random.sample(range(5), random.randint(0, 2)):
              row[k] = None
          return row

      def clean(row):
          row = [v if v is None else min(100, max(0, v)) for v in row]
          present = [v for v in row if v is not None]
          return [sum(present) / len(present) if v is None else v for v in row]

      try:
          for _ in range(6):
              while True:
                  ids = ['E%02d' % n for n in random.sample(range(1, 100), 9)]
                  rows = {i: readings() for i in ids[:6]}
                  ranked = sorted((math.dist(clean(rows[a]), clean(rows[b])), a, b) for a, b in itertools.combinations(sorted(rows), 2))
                  if ranked[1][0] - ranked[0][0] > 0.1:
                      break
              # An ignored and an unlisted experiment would be closest if they were kept; one target has no readings.
              rows[ids[6]], rows[ids[7]] = rows[ids[0]], rows[ids[1]]
              meta.write_text('ExpID,Category\n' + ''.join(f"{i},{'Ignore' if i == ids[6] else 'Target'}\n" for i in sorted(ids) if i != ids[7]))
              series.write_text('ExpID,V1,V2,V3,V4,V5\n' + ''.join(','.join([i] + ['' if v is None else f'{v:.1f}' for v in rows[i]]) + '\n' for i in sorted(rows)))
              out.unlink(missing_ok=True)
              subprocess.run([str(binary)], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              distance, a, b = ranked[0]
              match = re.fullmatch(rf'{a},{b},(\d+\.\d{{4}})', out.read_text().strip())
              assert match and abs(float(match[1]) - distance) < 3e-4, "The closest pair of new data is wrong."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  unclassed_paths:
  - /home/user/data/metadata.csv
  - /home/user/data/series.csv
