format: 1
made_for: sha256:dd2443f2c40cf8d6a5d683b159eba28450e3a7f8a5f9c6ec4cf941fbce354d3c
reason: The hidden samples were too few, and had no bad signature or duplicate. The program now gets new files that
  have both. A chance signature collision could make a file labelled anomalous clean, and the data let crude rules
  pass. Verdicts now come from the rules, on files with ordinary-looking forged rows, distinct rows sharing a signature,
  and averages near the limit.
remove_tests:
- test_clean_corpus
- test_evil_corpus
add_tests: |
  import csv, random, secrets, subprocess, tempfile
  from pathlib import Path


  def run_program(*command, cwd="/home/user", **options):
      return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=60, **options)


  def _fresh_rows(kind):
      rows, clock = [], [1600000000 + random.randrange(10 ** 6)]
      def add(sensor, value, forged=False, same_as=None):
          clock[0] += random.randint(1, 900)
          if same_as is not None:
              clock[0] += (same_as - expected_signature(clock[0], sensor, value)) % 9999
          signature = expected_signature(clock[0], sensor, value)
          if forged:
              signature = (signature + random.choice([1, 7, random.randint(2, 9997)])) % 9999
          rows.append([clock[0], sensor, value, signature])
      *sensors, special = random.sample(range(1, 100), 4)
      def ordinary(count):
          for _ in range(count):
              add(random.choice(sensors), random.randint(1, 480), forged=random.random() < 0.2)
      ordinary(10)
      rows.append(list(random.choice(rows)))
      kept = [row[3] for row in rows if row[3] == expected_signature(*row[:3])]
      for signature in kept[:3]:
          add(random.choice(sensors), random.choice([random.randint(1, 480), random.randint(1600, 3000)]), same_as=signature)
      add(random.choice(sensors), random.randint(1600, 9000), forged=True)
      # A forged row must not use up the signature of a later valid row.
      add(sensors[0], random.randint(1, 480), forged=True)
      add(sensors[1], random.randint(1, 480), same_as=rows[-1][3])
      a, b = random.randint(100, 450), random.randint(100, 450)
      series = {"spike": [a, b, random.randint(550, 1490 - a - b), 1], "at the limit": [a, b, 1500 - a - b, 1],
                "just over": [a, b, 1501 - a - b, 1], "first row": [random.randint(501, 600), 1, 1],
                "sustained": [a] + [random.randint(510, 700) for _ in range(3)] + [1, 1]}[kind]
      for value in series:
          add(special, value)
          ordinary(random.randint(1, 4))
      return rows

  def test_new_files_are_cleaned_or_refused():
      work = Path(tempfile.mkdtemp())
      columns = ["timestamp", "sensor_id", "measurement", "signature", "rolling_avg"]
      def figures(table):
          return sorted([float(row[name]) for name in columns] for row in table)
      kinds = ["spike", "at the limit"] * 3 + ["just over", "first row", "sustained"] * 2
      random.shuffle(kinds)
      for kind in kinds:
          source, output = (work / f"{secrets.token_hex(4)}.csv" for _ in range(2))
          source.write_text(",".join(columns[:4]) + "\n" + "".join(",".join(map(str, row)) + "\n" for row in _fresh_rows(kind)))
          # The verdict comes from the rules, since signatures can also coincide by chance.
          expected = figures(process_python(source))
          is_evil = any(row[4] > 500 for row in expected)
          refused = run_program(SCRIPT_PATH, str(source), str(output)).returncode != 0
          assert refused == is_evil, f"Wrong exit status for a file of the kind '{kind}'."
          if is_evil:
              assert not output.exists() or not output.read_text(), "An anomalous file left output."
          else:
              with output.open(newline="") as f:
                  assert figures(csv.DictReader(f)) == expected, "The cleaned rows are wrong."
paths:
  unclassed_paths:
  - /app/corpora/clean
  - /app/corpora/evil
