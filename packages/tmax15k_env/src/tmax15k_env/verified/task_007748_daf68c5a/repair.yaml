format: 1
made_for: sha256:dc5cb04feace7772e00a5a8ffe91db33403e49ba17634202db42d099d9f17724
reason: The stored hashes were not the MD5 digests that the instruction defines. They are now computed in the test,
  and the pipeline is also run on fresh data.
add_to_instruction: The checks will also run `python3 /home/user/pipeline.py` again on other files in the same format.
remove_tests:
- test_output_csv_content
add_tests: |
  import csv, hashlib, random, subprocess, time
  from pathlib import Path

  _INPUT, _OUTPUT = Path("/home/user/input_data"), Path("/home/user/output_data/clean_data.csv")

  def _iso(seconds):
      return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))

  def _row(stamp, seconds, sensor, temperature, humidity):
      return [hashlib.md5(f"{stamp}{sensor}".encode()).hexdigest(), _iso(seconds), sensor, f"{temperature:.1f}", f"{humidity:.1f}"]

  def _assert_output(rows):
      with open(_OUTPUT, newline="") as f:
          assert [r for r in csv.reader(f) if r] == [["record_hash", "timestamp", "sensor_id", "temperature", "humidity"]] + rows

  def test_output_for_the_given_data():
      times = [1633046400 + 60 * i for i in range(4)]
      _assert_output([_row(t, t, "A", 20 + i, 40 + i) for i, t in enumerate(times)]
                     + [_row(_iso(t), t, "B", 15 + i, 50 + i) for i, t in enumerate(times[:3])])

  def test_pipeline_on_fresh_data():
      files, expected = [[], [], []], []
      for sensor in sorted(random.sample("ABCDEFGH", 3)):
          start = random.randint(1600000000, 1700000000)
          temperatures = [random.randint(5, 40) for _ in range(10)]
          # The gaps lie inside evenly spaced series, so interpolating by row or by time gives the same values.
          gaps = (random.randint(1, 3), random.randint(5, 8))
          for i in gaps:
              temperatures[i] = (temperatures[i - 1] + temperatures[i + 1]) / 2
          for i, temperature in enumerate(temperatures):
              seconds, humidity = start + 60 * i, random.randint(200, 900) / 10
              stamp = random.choice([seconds, _iso(seconds)])
              expected.append(_row(stamp, seconds, sensor, temperature, humidity))
              files[len(expected) % 3].append(f"{stamp},{sensor},{'' if i in gaps else float(temperature)},{humidity}")
      saved = {p: p.read_bytes() for p in [*_INPUT.glob("*.csv"), _OUTPUT]}
      try:
          for p in saved:
              p.unlink()
          for n, lines in enumerate(files):
              random.shuffle(lines)
              lines += [line.rsplit(",", 2)[0] + ",99.0,1.0" for line in random.sample(lines, 3)]
              (_INPUT / f"sensor_{n}.csv").write_text("\n".join(["timestamp,sensor_id,temperature,humidity"] + lines) + "\n")
          subprocess.run(["python3", "/home/user/pipeline.py"], cwd="/home/user", capture_output=True, timeout=60)
          _assert_output(expected)
      finally:
          for p in _INPUT.glob("*.csv"):
              p.unlink()
          for p, content in saved.items():
              p.write_bytes(content)
