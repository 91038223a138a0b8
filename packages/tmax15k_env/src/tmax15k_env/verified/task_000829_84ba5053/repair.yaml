format: 1
made_for: sha256:0f0a9c35dd316416a565d22fc4eb95d6fd86b64b8d3935516283487c1afc61d0
reason: The expected rows left out the first hour, which is an anomaly by the stated rules. The report is now worked
  out from the log, and the analysis is also run on a fresh log because the real answer is small enough to guess.
add_to_instruction: Leave a script at `/home/user/analyze.sh` that performs the whole analysis (it may call other
  programs of yours). The checks will also run `bash /home/user/analyze.sh` again with other data in the same format
  in `/home/user/server_logs.jsonl`.
remove_tests:
- test_anomalies_csv_content
add_tests: |
  import collections, csv, datetime, json, random, re, subprocess
  from pathlib import Path

  _LOG, _REPORT = Path("/home/user/server_logs.jsonl"), Path("/home/user/anomalies.csv")
  _HOUR = datetime.timedelta(hours=1)

  def _expected_rows(text):
      counts = collections.Counter(
          datetime.datetime.strptime(json.loads(l)["timestamp"][:13], "%Y-%m-%dT%H")
          for l in text.splitlines() if l.strip() and not re.search(r"\\u(?![0-9a-fA-F]{4})", l))
      rows, first = [], min(counts)
      for h in sorted(counts):
          window = [counts[h - k * _HOUR] for k in (1, 2, 3) if h - k * _HOUR >= first]
          avg = sum(window) / len(window) if window else 0.0
          if counts[h] >= 10 and counts[h] > 2 * avg:
              rows.append([h.strftime("%Y-%m-%dT%H"), str(counts[h]), f"{avg:.1f}"])
      return rows

  def _check_report(text):
      rows = [r for r in csv.reader(_REPORT.read_text().splitlines()) if r]
      assert rows[:1] == [["hour", "count", "rolling_avg"]]
      assert sorted(rows[1:]) == _expected_rows(text)

  def test_report_matches_log():
      _check_report(_LOG.read_text())

  def test_analysis_on_fresh_log():
      counts = [random.randint(3, 6), random.randint(15, 25), 5, 4, 6, 0, 0, random.randint(20, 40), 1, 2, 1, 9]
      counts += [random.choice([0, random.randint(1, 12), random.randint(1, 12), random.randint(20, 50)]) for _ in range(24)]
      start = datetime.datetime(2023, 10, random.randint(2, 25), random.randint(5, 20))
      lines = []
      for i, n in enumerate(counts):
          agents = random.choices(["Mozilla/5.0", "Mozilla/5.0", "Caf\\u00e9", "Bot\\u00C4x"], k=n)
          agents += random.choices(["Bot\\uZZZZ", "Bot\\u12G4", "\\u0041\\uX123"], k=random.randint(0, 4))
          for agent, second in zip(agents, sorted(random.sample(range(3600), len(agents)))):
              t = start + i * _HOUR + datetime.timedelta(seconds=second)
              lines.append('{"timestamp": "%sZ", "agent": "%s"}\n' % (t.isoformat(), agent))
      saved = {p: p.read_bytes() for p in (_LOG, _REPORT)}
      try:
          _LOG.write_text("".join(lines))
          _REPORT.unlink()
          subprocess.run(["bash", "/home/user/analyze.sh"], cwd="/home/user", capture_output=True, timeout=120)
          _check_report("".join(lines))
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  input_paths:
  - /home/user/server_logs.jsonl
