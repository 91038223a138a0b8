format: 1
made_for: sha256:25c3496b15c7ccac88c9bef0c94285ed6b2085e6b6b61f326bdbb59446e7ef0f
reason: The requested script was never run, so a summary typed in from the nine input rows was paid. A new test
  runs the script on random metrics and logs with gaps and near-miss words. Means are now compared as numbers, so
  trailing zeros do not matter.
add_to_instruction: Leave your script directly in `/home/user` as a `.py` file of any name. The checks will run
  it again with `python3`, without arguments, with other data of the same format in the two input files, and it
  must then write `/home/user/summary.csv` for that data.
add_tests: |
  import csv, random, subprocess
  from datetime import datetime, timedelta
  from pathlib import Path

  _HOME = Path("/home/user")
  _SUMMARY = _HOME / "summary.csv"

  def _check_summary(start, bins):
      header, *rows = [r for r in csv.reader(_SUMMARY.read_text().splitlines()) if r]
      assert header == ["timestamp", "metric", "mean_value", "alert_count"]
      expected = [((start + timedelta(minutes=5 * n)).strftime("%Y-%m-%dT%H:%M:%SZ"), name, value, alerts)
                  for n, (cpu, memory, disk, alerts) in enumerate(bins)
                  for name, value in (("cpu", cpu), ("disk", disk), ("memory", memory))]
      assert len(rows) == len(expected)
      for (stamp, name, value, alerts), want in zip(rows, expected):
          assert (stamp, name, int(alerts)) == (want[0], want[1], want[3])
          assert abs(float(value) - want[2]) < 0.0051 and round(float(value), 2) == float(value)

  def test_summary_csv_content():
      _check_summary(datetime(2023, 10, 1, 10), [(47.75, 1036, 55, 1), (47.75, 1036, 55, 2), (80, 2048, 120, 1), (40, 512, 30, 2)])

  def _fresh_inputs():
      start = datetime(2023, 10, 1, random.randint(8, 14), 5 * random.randrange(12))
      messages = [("Connection timeout occurred!", 1), ("Normal operation.", 0), ("ERROR 503: Cache error.", 2),
                  ("Timeout, then another timeout; error!", 3), ("No errors or timeouts seen.", 0), ("Gateway time-out.", 1)]
      metrics, logs, bins = ["timestamp,cpu,memory,disk"], ["timestamp,message"], []
      samples = [3] + random.sample([0, 0, 0, 1, 1, 2, 2, 3, 3, 4], 10) + [2]
      entries = [6] + random.sample([0, 0, 1, 1, 2, 2, 3, 3, 4, 4], 10) + [1]
      for n, (k, m) in enumerate(zip(samples, entries)):
          times = lambda count: [start + timedelta(seconds=300 * n + s) for s in sorted(random.sample(range(300), count))]
          values = [(random.randint(100, 990) / 10, random.randint(512, 2048), random.randint(30, 120)) for _ in range(k)]
          metrics += [f"{t:%Y-%m-%dT%H:%M:%SZ},{c},{r},{d}" for t, (c, r, d) in zip(times(k), values)]
          if values:
              means = [sum(column) / k for column in zip(*values)]
          chosen = random.sample(messages, m)
          logs += [f'{t:%Y-%m-%d %H:%M:%S},"{text}"' for t, (text, _) in zip(times(m), chosen)]
          bins.append((*means, sum(count for _, count in chosen)))
      return {_HOME / "metrics.csv": metrics, _HOME / "logs.csv": logs}, start, bins

  def test_script_on_other_data():
      inputs, start, bins = _fresh_inputs()
      saved = {p: p.read_bytes() for p in (*inputs, _SUMMARY)}
      try:
          for script in sorted(_HOME.glob("*.py")):
              for p, lines in inputs.items():
                  p.write_text("\n".join(lines) + "\n")
              _SUMMARY.unlink(missing_ok=True)
              try:
                  subprocess.run(["python3", str(script)], cwd=_HOME, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
                  _check_summary(start, bins)
                  return
              except (AssertionError, OSError, ValueError, subprocess.TimeoutExpired):
                  continue
          assert False, "No Python script in /home/user writes the right summary for other data."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  unclassed_paths:
  - /home/user/metrics.csv
  - /home/user/logs.csv
