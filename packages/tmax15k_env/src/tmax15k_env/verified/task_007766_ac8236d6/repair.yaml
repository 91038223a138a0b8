format: 1
made_for: sha256:7a34b94e632f189796df5cd4c30fa2dddfe0aec459436df471cfe512016ba106
reason: The verifier never ran process_stream.py. An added test runs it on a random stream with valid and malformed
  lines, and the log for the original stream is checked against readings held in the test.
add_to_instruction: '`process_stream.py` will also be run again with `python3` and no arguments, after the log has
  been deleted and the input file has been replaced by another stream of the same format.'
add_tests: |
  def _expected_log(readings):
      """Each reading is a (sensor, temperature) pair, or None for a malformed line."""
      lines, valid = [], []
      for number, reading in enumerate(readings, 1):
          if reading is None:
              lines.append(f"ERROR: Line {number} failed validation")
          else:
              valid.append(reading[1])
              lines.append(f"SUCCESS: Sensor {reading[0]} processed. Rolling avg: {sum(valid[-3:]) / len(valid[-3:]):.2f}")
      return lines


  def test_pipeline_output_content():
      readings = [("S01", 20.0), None, ("S03", 25.0), ("S04", 27.0), None, ("S06", 23.0), ("S07", 28.0)]
      with open("/home/user/pipeline_output.txt", encoding="utf-8") as f:
          assert f.read().strip().splitlines() == _expected_log(readings)


  def test_script_on_another_stream():
      import random, subprocess
      from pathlib import Path

      metas = [("ok", True), ("normal", True), ("caf\\u00e9", True), ("bad \\uZZZZ unicode", False), ("cut \\u12", False)] * 3
      random.shuffle(metas)
      lines, readings = [], []
      for meta, valid in metas:
          sensor, temperature = f"S{random.randint(1, 99):02d}", random.randint(30, 70) / 2
          lines.append('{"sensor_id": "%s", "temperature": %.1f, "meta": "%s"}\n' % (sensor, temperature, meta))
          readings.append((sensor, temperature) if valid else None)
      stream, log = Path("/home/user/sensor_stream.jsonl"), Path("/home/user/pipeline_output.txt")
      saved = {path: path.read_bytes() for path in (stream, log)}
      try:
          stream.write_text("".join(lines))
          log.unlink()
          subprocess.run(["python3", "/home/user/process_stream.py"], cwd="/home/user", stdin=subprocess.DEVNULL,
                         capture_output=True, timeout=60)
          assert log.is_file(), "process_stream.py did not write the log."
          assert log.read_text().strip().splitlines() == _expected_log(readings), "The log for another stream is wrong."
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
paths:
  editable_paths:
  - /home/user/sensor_stream.jsonl
