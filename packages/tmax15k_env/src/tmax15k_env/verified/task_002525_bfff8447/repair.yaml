format: 1
made_for: sha256:1830547b37b1f8d7e9a8047cd7dbc98cd549c491aca7c0c74090b02b7b82cc17
reason: The C program was never built or run. A new test compiles it and runs it on random readings. The output
  for the given data is compared with constants.
add_to_instruction: '`/home/user/process_sensors.c` will also be compiled with `gcc` and run without arguments after
  the three input files have been replaced by other data of the same format.'
add_tests: |
  def test_output_content_correct():
      with open('/home/user/output/merged_sensors.csv') as f:
          assert f.read().split() == ['bucket_timestamp,avg_A,avg_B,avg_C', '1622548800,11.00,100.00,5.50', '1622548860,16.00,-999.00,6.50',
                                      '1622548920,-999.00,115.00,-999.00', '1622548980,20.00,-999.00,8.50'], "The output for the given data is wrong."

  def test_program_on_new_data(tmp_path):
      """The C source must build and merge readings that it has not seen."""
      import random, subprocess
      from pathlib import Path
      home = Path('/home/user')
      binary, out = tmp_path / 'process_sensors', home / 'output/merged_sensors.csv'
      subprocess.run(['gcc', '-o', str(binary), str(home / 'process_sensors.c'), '-lm'], cwd=home, check=True, timeout=120)
      inputs = [home / f'data/sensor_{s}.csv' for s in 'ABC']
      saved = {p: p.read_bytes() for p in inputs + [out]}
      start, table = 1622548800 + 60 * random.randrange(20), {}
      try:
          for column, path in enumerate(inputs):
              text = ''
              for minute in sorted(random.sample(range(10), 5)):
                  bucket = start + 60 * minute
                  # The mean is a multiple of one half, so no rounding is involved.
                  mean, d = random.randint(30, 220) / 2, random.randint(1, 8) / 2
                  values = [mean + e for e in random.choice([[0], [-d, d], [-d, -d, 2 * d]])]
                  text += ''.join(f'{bucket + s},{v:.1f}\n' for s, v in zip(sorted(random.sample(range(60), len(values))), values))
                  table.setdefault(bucket, ['-999.00'] * 3)[column] = f'{mean:.2f}'
              path.write_text(text)
          out.unlink()
          subprocess.run([str(binary)], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert out.read_text().split() == ['bucket_timestamp,avg_A,avg_B,avg_C'] + [','.join([str(b)] + table[b]) for b in sorted(table)], "The output for new data is wrong."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  unclassed_paths:
  - /home/user/data/sensor_A.csv
  - /home/user/data/sensor_B.csv
  - /home/user/data/sensor_C.csv
