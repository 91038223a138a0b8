format: 1
made_for: sha256:e9fc87275a4c21f100ec3241f6da5170dcf40a8ca353663f5c9da5e0ae335b09
reason: The rows were counted and checked for form but never compared with the inputs. The repair compares the whole
  table with a reference and runs the script again on random inputs.
add_to_instruction: Timestamps without an offset are already in UTC. The checks will also run `python3 /home/user/process_pipeline.py`
  again on other data in the same formats.
add_tests: |
  import csv, hashlib, json, random, subprocess
  from datetime import datetime, timedelta, timezone
  from pathlib import Path

  _WIDE = Path("/home/user/inputs/factory_1.csv")
  _LONG = Path("/home/user/inputs/factory_2.json")

  def _reference():
      rows = [(r["timestamp"], k, v) for r in csv.DictReader(_WIDE.read_text().splitlines())
              for k, v in r.items() if k != "timestamp"]
      rows += [(r["time"], r["sensor"], r["reading"]) for r in json.loads(_LONG.read_text())]
      found = {}
      for t, s, v in rows:
          t = datetime.fromisoformat(t.replace("Z", "+00:00"))
          t = (t.astimezone(timezone.utc) if t.tzinfo else t).strftime("%Y-%m-%dT%H:%M:%SZ")
          h = hashlib.md5(f"{t}_{s.lower()}_{float(v):.2f}".encode()).hexdigest()
          found.setdefault(h, (t, s.lower(), round(float(v), 4), h))
      return sorted(found.values())

  def _table():
      return [(r["timestamp"], r["sensor_id"], round(r["value"], 4), r["record_hash"]) for r in get_parquet_data()]

  def test_table_matches_inputs():
      assert _table() == _reference()

  def test_script_on_other_data():
      """The script must unify random inputs with duplicates and mixed time formats."""
      out = Path(PARQUET_PATH)
      saved = {p: p.read_bytes() for p in (_WIDE, _LONG, out)}
      value = lambda: random.randint(100, 900) / 10
      times = [datetime(2023, 10, 2) + timedelta(minutes=m) for m in random.sample(range(9000), 12)]
      sensors = ["Temp_A", "Temp_B", "Humidity_A"]
      wide = {t: [value() for _ in sensors] for t in times[:8]}
      readings = [(t, sensors[i % 3].upper(), wide[t][i % 3]) for i, t in enumerate(times[:5])]
      readings += [(t, random.choice(["Temp_C", "Flow_D"]), value()) for t in times[3:]]
      readings.append(readings[-1])
      forms = [lambda t: t.isoformat() + "Z", lambda t: f"{t}+00:00", lambda t: f"{t + timedelta(hours=2)}+02:00"]
      long = [{"time": forms[i % 3](t), "sensor": s, "reading": v} for i, (t, s, v) in enumerate(readings)]
      random.shuffle(long)
      try:
          _WIDE.write_text("".join(",".join(map(str, r)) + "\n"
                                   for r in [["timestamp", *sensors]] + [[t, *v] for t, v in wide.items()]))
          _LONG.write_text(json.dumps(long, indent=2))
          expected = _reference()
          out.unlink()
          r = subprocess.run(["python3", "/home/user/process_pipeline.py"], cwd="/home/user",
                             capture_output=True, text=True, timeout=120)
          assert r.returncode == 0, r.stderr[-800:]
          assert _table() == expected
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  input_paths:
  - /home/user/inputs/factory_1.csv
  - /home/user/inputs/factory_2.json
