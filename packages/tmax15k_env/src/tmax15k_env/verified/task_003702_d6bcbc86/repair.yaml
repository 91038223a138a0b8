format: 1
made_for: sha256:04fd85f19c9dda794a93f3c889d8a55e268a5f4ab1864cf1d5898ca41adc33c9
reason: Chronological order by the timestamps' trailing counter was refused, and a guessed pattern was paid because
  the script was never run. Both orders are now accepted, and a new test runs the script on telemetry with anomalies
  at random places.
add_to_instruction: '`/home/user/process.sh` will also be run, without arguments, after `/data/telemetry.csv` has
  been replaced by a smaller file of the same format.'
add_tests: |
  def _sorted_anomalies():
      """Return the reported rows, whose timestamps may be ordered as text or by their trailing counter."""
      with open('/home/user/anomalies.csv') as f:
          rows = [line.strip() for line in f if line.strip() and not line.startswith('timestamp')]
      stamps = [row.split(',')[0] for row in rows]
      assert stamps == sorted(stamps) or stamps == sorted(stamps, key=lambda s: (len(s), s)), "anomalies.csv is not sorted by timestamp."
      return rows

  def test_anomalies_sorted():
      _sorted_anomalies()

  def test_pipeline_on_new_telemetry():
      """The script must find anomalies at random places. The counters have one width, so both orders agree."""
      import random, subprocess
      from pathlib import Path
      data, out, log = Path('/data/telemetry.csv'), Path('/home/user/anomalies.csv'), Path('/home/user/pipeline.log')
      saved = {p: p.read_bytes() for p in (data, out, log)}
      start = random.randint(100000, 400000)
      anomalies = set(random.sample(range(start + 1, start + 4000), 200))
      lines, truth = [], set()
      for i in range(start, start + 4000):
          key = f'2023-01-01T00:00:00Z_{i},S{random.randrange(10)}'
          gap = '\n' if random.random() < (0.5 if i in anomalies else 0.05) and i > start else ' '
          lines.append(f'{key},"Payload{gap}{i}",{random.uniform(40, 41) if i in anomalies else random.uniform(9, 11):.2f}\n')
          if i in anomalies:
              truth.add(key)
      try:
          data.write_text(''.join(lines))
          out.unlink()
          log.unlink()
          subprocess.run(['bash', '/home/user/process.sh'], cwd='/home/user', stdin=subprocess.DEVNULL, capture_output=True, timeout=180)
          found = set(_sorted_anomalies())
          assert 2 * len(found & truth) / (len(found) + len(truth)) >= 0.98, "The F1 score on new telemetry is too low."
          assert log.read_text().strip(), "The script logs nothing."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
