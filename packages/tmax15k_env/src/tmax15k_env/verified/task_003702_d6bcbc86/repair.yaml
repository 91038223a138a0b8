format: 1
made_for: sha256:04fd85f19c9dda794a93f3c889d8a55e268a5f4ab1864cf1d5898ca41adc33c9
reason: Chronological order by the timestamps' trailing counter was refused, and a guessed pattern was paid because
  the script was never run. Both orders are now accepted, and a new test runs the script on telemetry with anomalies
  at random places. A single awk line with a guessed threshold was paid without cleaning, batching, sorting or calling
  the analyzer. A new test reruns the script with a stand-in analyzer that has another rule and records its input
  and whether calls overlap.
add_to_instruction: '`/home/user/process.sh` will also be run, without arguments, after `/data/telemetry.csv` has
  been replaced by a smaller file of the same format. That file need not be in time order, and `/app/analyzer` may
  then be a stand-in with the same interface but another detection rule. Whatever the file''s size and the number
  of cores, the script must feed every cleaned record to `/app/analyzer`, in at least two batches that run at the
  same time.'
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


  def test_pipeline_feeds_cleaned_batches_to_analyzer(tmp_path):
      import random, subprocess
      from pathlib import Path
      data, out, log = Path('/data/telemetry.csv'), Path('/home/user/anomalies.csv'), Path('/home/user/pipeline.log')
      analyzer = Path('/app/analyzer')
      saved = {p: p.read_bytes() for p in (data, out, log, analyzer)}
      low, start = random.randint(5, 45), random.randint(100000, 400000)
      lines, cleaned, truth = [], [], []
      for i in range(start, start + 2000):
          key = f'2023-01-01T00:00:00Z_{i},S{random.randrange(10)}'
          reading = f'{random.uniform(1, 60):.2f}'
          gap = '\n' if random.random() < 0.3 else ' '
          lines.append(f'{key},"Payload{gap}{i}",{reading}\n')
          cleaned.append(f'{key},Payload {i},{reading}')
          if low < float(reading) < low + 8:
              truth.append(key)
      random.shuffle(lines)
      # Each call waits briefly for a second one, so that overlap does not depend on the machine's speed.
      stand_in = '\n'.join([
          '#!/bin/bash',
          f'd={tmp_path}',
          'batch=$(mktemp "$d/batch.XXXXXX"); mark="$d/active.$$"; : > "$mark"',
          'cat > "$batch"',
          'for _ in $(seq 40); do',
          '  active=("$d"/active.*); [ ${#active[@]} -gt 1 ] && : > "$d/overlap"',
          '  [ -e "$d/overlap" ] && break; sleep 0.1',
          'done',
          'awk -F, \'NF == 4 && $4+0 > %d && $4+0 < %d {print $1 "," $2}\' "$batch"' % (low, low + 8),
          'rm -f "$mark"', ''])
      try:
          data.write_text(''.join(lines))
          analyzer.write_text(stand_in)
          out.unlink()
          subprocess.run(['bash', '/home/user/process.sh'], cwd='/home/user', stdin=subprocess.DEVNULL, capture_output=True, timeout=180)
          fed = {line.replace('"', '').strip() for p in tmp_path.glob('batch.*') for line in p.read_text().splitlines()}
          assert len(set(cleaned) & fed) >= 0.98 * len(cleaned), "The analyzer did not receive the cleaned records."
          assert (tmp_path / 'overlap').exists(), "No two batches ran at the same time."
          found = set(_sorted_anomalies())
          assert 2 * len(found & set(truth)) / (len(found) + len(truth)) >= 0.98, "The output is not what the analyzer reported."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
