format: 1
made_for: sha256:baea04cb46790b3245ebd4666e626db0f9b798134426987124374c6167b13470
reason: The script was never run, and the report for the six events could be written by eye. A new test reruns the
  script on a random memory and activity log and compares the whole report.
add_to_instruction: Leave your script as a `.py` file directly in `/home/user/` (any name will do). The checks will
  run it again with `python3`, without arguments and from `/home/user`, after putting other data of the same format
  in `tm.csv` and `activity.json`.
add_tests: |
  def _fresh_activity():
      """Return memory sources, events and the report rows, with no average on a rounding half."""
      import random
      from datetime import timedelta
      letters = "abcdefghilmnoprstu"

      def phrase():
          return " ".join("".join(random.choices(letters, k=random.randint(3, 7))) for _ in range(random.randint(2, 3))).capitalize()

      def edited(text):
          for _ in range(random.randint(0, 7)):
              i = random.randrange(1, len(text) - 1) if len(text) > 2 else 1
              text = text[:i] + random.choice(["", random.choice(letters), random.choice(letters) + text[i:i + 1]]) + text[i + 1:]
          return text

      sources = [phrase() for _ in range(12)]
      start = datetime(2023, random.randint(1, 12), random.randint(1, 25), tzinfo=timezone.utc)
      events, rows = [], []
      for hour in sorted(random.sample(range(48), 10)):
          bucket, distances = start + timedelta(hours=hour), []
          for _ in range(random.randint(1, 7)):
              offset = random.choice([0, 120, -240, 540, -480, 330])
              moment = (bucket + timedelta(seconds=random.randrange(3600))).astimezone(timezone(timedelta(minutes=offset)))
              stamp = moment.strftime("%Y-%m-%dT%H:%M:%S%z")
              if offset == 0 and random.random() < 0.5:
                  stamp = stamp[:-5] + "Z"
              text = edited(random.choice(sources))
              events.append({"time": stamp, "source": text, "input": phrase()})
              distances.append(min(levenshtein(text, s) for s in sources))
          rows.append([bucket.strftime("%Y-%m-%dT%H:%M:%SZ"), "%.2f" % (sum(distances) / len(distances))])
      random.shuffle(events)
      return sources, events, [["bucket_utc", "avg_min_distance"]] + rows

  def test_script_on_fresh_data():
      """One of the Python scripts in the home directory must produce the report for other data."""
      import subprocess
      from pathlib import Path
      scripts = sorted(Path(HOME_DIR).glob("*.py"))
      assert scripts, "No Python script was left in /home/user."
      tm, activity, report = Path(TM_FILE), Path(ACTIVITY_FILE), Path(OUTPUT_FILE)
      saved = {p: p.read_bytes() for p in (tm, activity, report)}
      sources, events, expected = _fresh_activity()
      try:
          for script in scripts:
              tm.write_text("source,target\n" + "".join("%s,Texto %d\n" % (s, i) for i, s in enumerate(sources)))
              activity.write_text(json.dumps(events, indent=2))
              report.unlink(missing_ok=True)
              try:
                  subprocess.run(["python3", str(script)], cwd=HOME_DIR, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              except subprocess.TimeoutExpired:
                  continue
              if report.is_file() and [r for r in csv.reader(report.read_text().splitlines()) if r] == expected:
                  return
          pytest.fail("No script in /home/user wrote the right report for other data.")
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
