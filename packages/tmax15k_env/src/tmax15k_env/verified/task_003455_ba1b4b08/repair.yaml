format: 1
made_for: sha256:dd2443f2c40cf8d6a5d683b159eba28450e3a7f8a5f9c6ec4cf941fbce354d3c
reason: The hidden samples were too few, and had no bad signature or duplicate. The program now gets new files that
  have both.
remove_tests:
- test_clean_corpus
- test_evil_corpus
add_tests: |
  import csv, random, secrets, subprocess, tempfile
  from pathlib import Path


  def run_program(*command, cwd="/home/user", **options):
      return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=60, **options)


  def test_new_files_are_cleaned_or_refused():
      work = Path(tempfile.mkdtemp())
      for is_evil in random.sample([True, False] * 4, 8):
          rows = [[1600000000 + 700 * step, random.randint(1, 3), random.randint(1, 480)] for step in range(12)]
          rows += [[1600009100 + step, 2, random.randint(600, 700)] for step in range(3) if is_evil]
          rows = [[*row, expected_signature(*row)] for row in rows]
          forged = [1600000001, 1, 9000, expected_signature(1600000001, 1, 9000) + 1]
          rows[3:3] = [forged, rows[1]]
          source, output = (work / f"{secrets.token_hex(4)}.csv" for _ in range(2))
          source.write_text("timestamp,sensor_id,measurement,signature\n" + "".join(",".join(map(str, row)) + "\n" for row in rows))
          assert bool(run_program(SCRIPT_PATH, str(source), str(output)).returncode) == is_evil
          if is_evil:
              assert not output.exists() or not output.read_text()
          else:
              figures = [[[float(cell) for cell in row.values()] for row in table] for table in (csv.DictReader(output.open()), process_python(source))]
              assert figures[0] == figures[1]
paths:
  unclassed_paths:
  - /app/corpora/clean
  - /app/corpora/evil
