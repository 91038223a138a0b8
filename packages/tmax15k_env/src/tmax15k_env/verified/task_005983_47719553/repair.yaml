format: 1
made_for: sha256:bbfa5d51ba41693bb2dd752e3c057acfe6e85930a72dddf67ae015c66c66cbeb
reason: The pipeline was run only on the five visible rows with the old outputs in place, so an empty script was
  paid. An added test removes the outputs and runs it on random data, and the environment variables no longer count
  when they are only in comments.
add_to_instruction: The script will also be run with other data of the same format in the two input files.
add_tests: |
  def test_pipeline_script_environment_variables():
      import re
      with open("/home/user/prepare_pipeline.sh") as f:
          code = re.sub(r"(?m)(^|\s)#.*$", "", f.read())
      assert re.search(r"""OPENBLAS_NUM_THREADS=["']?1""", code), "The script does not set OPENBLAS_NUM_THREADS."
      assert re.search(r"""PYTHONHASHSEED=["']?0""", code), "The script does not set PYTHONHASHSEED."


  def test_pipeline_on_other_data():
      import random, statistics
      from pathlib import Path

      home = Path("/home/user")
      metadata, activity, joined, interval = paths = [
          home / name for name in ("user_metadata.csv", "user_activity.csv", "joined.csv", "ci_results.txt")]
      # All ids have two digits, so numeric and lexical order agree.
      rows = [(user, random.randint(18, 70), random.choice(["US", "UK", "CA"]), random.randint(50, 300), random.randint(0, 15))
              for user in sorted(random.sample(range(10, 100), random.randint(8, 15)))]
      clicks = [row[3] for row in rows]
      mean, margin = statistics.mean(clicks), 1.96 * statistics.stdev(clicks) / len(clicks) ** 0.5
      saved = {path: path.read_bytes() for path in paths if path.exists()}
      try:
          metadata.write_text("".join("%d,%d,%s\n" % row[:3] for row in random.sample(rows, len(rows))))
          activity.write_text("".join("%d,%d,%d\n" % (row[0], row[3], row[4]) for row in random.sample(rows, len(rows))))
          joined.unlink(missing_ok=True)
          interval.unlink(missing_ok=True)
          subprocess.run(["bash", str(home / "prepare_pipeline.sh")], cwd=home, stdin=subprocess.DEVNULL,
                         capture_output=True, timeout=60)
          assert joined.read_text().split() == [",".join(map(str, row)) for row in rows], "New data was joined wrongly."
          low, high = map(float, interval.read_text().split(","))
          assert abs(low - (mean - margin)) < 0.011 and abs(high - (mean + margin)) < 0.011, "Wrong interval for new data."
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
paths:
  editable_paths:
  - /home/user/user_metadata.csv
  - /home/user/user_activity.csv
