format: 1
made_for: sha256:37545c2f9c7cc842b73ca9269395a5d972c8090ab56c6f84cba38af55b02acbf
reason: The requested script was never run, the tables were not checked for rows, and only one of several readings
  tied for the latest time was accepted. The script now runs on fresh data without such ties, any tied reading is
  accepted for the handed-out data, and the query plan must name an index that exists.
add_to_instruction: If several readings share the latest timestamp, any one of them may be reported. `python3 /home/user/process_data.py`
  will also be run after its three outputs have been deleted and the two CSV files have been replaced by other data
  of the same format.
add_tests: |
  import csv
  import json
  import random
  import sqlite3
  import subprocess
  import sys
  from datetime import datetime, timedelta
  from pathlib import Path

  _SENSORS, _READINGS, _DB, _PLAN, _OUTPUT = _FILES = [Path("/home/user", n) for n in (
      "sensors.csv", "readings.csv", "sensor_data.db", "query_plan.txt", "aggregated_output.json")]


  def _check_outputs():
      sensors = {r["sensor_id"]: (r["location_id"], r["sensor_type"]) for r in csv.DictReader(_SENSORS.read_text().splitlines())}
      readings = list(csv.DictReader(_READINGS.read_text().splitlines()))
      assert (len(sensors), len(readings)) == (100, 5000), "The input files have lost or gained rows."
      groups = {}
      for r in readings:
          groups.setdefault(sensors[r["sensor_id"]], {}).setdefault(r["timestamp"], []).append(float(r["reading_value"]))
      output = json.loads(_OUTPUT.read_text())
      assert isinstance(output, list) and sorted((o["location_id"], o["sensor_type"]) for o in output) == sorted(groups)
      for o in output:
          assert set(o) == {"location_id", "sensor_type", "latest_timestamp", "reading_value"}
          times = groups[o["location_id"], o["sensor_type"]]
          assert o["latest_timestamp"] == max(times), "A timestamp is not the latest of its group."
          assert any(abs(float(o["reading_value"]) - v) < 1e-6 for v in times[max(times)]), "A reading value is wrong."
      db = sqlite3.connect(_DB)
      try:
          counts = [db.execute(f"SELECT COUNT(*) FROM {t}").fetchone()[0] for t in ("sensors", "readings")]
          indexes = [r[0] for r in db.execute("SELECT name FROM sqlite_master WHERE type = 'index'")]
      finally:
          db.close()
      assert counts == [100, 5000], "The tables do not hold the rows of the CSV files."
      assert any(name in _PLAN.read_text() for name in indexes), "The query plan names no index of the database."


  def test_json_output_structure_and_values():
      _check_outputs()


  def test_script_on_fresh_data():
      saved = {p: p.read_bytes() for p in _FILES}
      kinds, places = ["temperature", "humidity", "pressure"], ["loc_alpha", "loc_beta", "loc_gamma"]
      times = [(datetime(2023, 1, 1) + timedelta(minutes=15 * n)).isoformat() for n in random.sample(range(20000), 5000)]
      try:
          for p in _FILES + [Path(f"{_DB}-wal"), Path(f"{_DB}-shm")]:
              p.unlink(missing_ok=True)
          _SENSORS.write_text("sensor_id,sensor_type,location_id\n" + "".join(
              f"{i},{random.choice(kinds)},{random.choice(places)}\n" for i in range(1, 101)))
          _READINGS.write_text("reading_id,sensor_id,reading_value,timestamp\n" + "".join(
              f"{i + 1},{i // 50 + 1},{round(random.uniform(10, 100), 2)},{t}\n" for i, t in enumerate(times)))
          subprocess.run([sys.executable, "/home/user/process_data.py"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=180)
          _check_outputs()
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/readings.csv
  - /home/user/sensors.csv
