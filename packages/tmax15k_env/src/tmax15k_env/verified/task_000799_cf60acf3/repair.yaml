format: 1
made_for: sha256:83022bab911231ac0bd7173182838b8cee70b9adc814272aa35b41a22e31f4ff
reason: The verifier never ran the three scripts and read only the headers of the processed files, so stubs with
  a typed summary were paid. The tests now check the processed rows and run each script on fresh data. A digest
  guards the original raw files, and either sensor is accepted where the cut splits a timestamp.
add_to_instruction: 'The tests will also run your scripts from `/home/user` on other data of the same format: `process_sensor.py`
  with two paths, `bash /home/user/scripts/run_pipeline.sh` after the files in `/home/user/raw_sensors/` have been
  replaced, and then `/home/user/scripts/aggregate.<extension>`, which must write `/home/user/summary.json` itself.
  The aggregate script is started by its shebang line or its extension, without arguments (an `.awk` script is given
  the processed files).'
add_tests: |
  import csv, hashlib, json, random, subprocess
  from pathlib import Path

  _HOME = Path("/home/user")
  _RAW, _OUT, _SUMMARY = _HOME / "raw_sensors", _HOME / "processed", _HOME / "summary.json"


  def _rows(path):
      with open(path, newline="") as f:
          return list(csv.DictReader(f))


  def _check_sample(raw, out):
      """The earliest half must be kept. Either sensor may be kept where the cut splits a timestamp."""
      wide = sorted(_rows(raw), key=lambda r: r["timestamp"])
      source = {r["timestamp"]: r for r in wide}
      got = _rows(out)
      assert len(got) == 2 * len(wide), f"{out.name} has the wrong number of rows."
      for metric in ("temp", "vib"):
          kept = [(r["timestamp"].replace(" ", "T"), r["sensor"], float(r["value"])) for r in got if r["metric"] == metric]
          assert sorted(k[0] for k in kept) == sorted(list(source) * 2)[:len(wide)], f"{out.name} does not hold the earliest half."
          assert len({k[:2] for k in kept}) == len(kept), f"{out.name} repeats a row."
          for stamp, sensor, value in kept:
              assert abs(value - float(source[stamp][f"{sensor}_{metric}"])) < 1e-4, f"{out.name} has a wrong value."


  def _summary_matches():
      rows = [r for p in _OUT.glob("*.csv") for r in _rows(p)]
      try:
          got = json.loads(_SUMMARY.read_text())
      except (OSError, ValueError):
          return False
      if set(got) != {"temp", "vib"}:
          return False
      for metric, value in got.items():
          values = [float(r["value"]) for r in rows if r["metric"] == metric]
          if abs(value - sum(values) / len(values)) > 0.00501 or abs(value - round(value, 2)) > 1e-6:
              return False
      return True


  def _write_raw(path, count):
      day, base, vib = random.randint(1, 28), random.uniform(20, 26), random.uniform(0.01, 0.09)
      lines = ["timestamp,s1_temp,s1_vib,s2_temp,s2_vib"]
      minutes = random.sample(range(0, 60, 5), count)
      if minutes == sorted(minutes):
          minutes.reverse()
      for minute in minutes:
          cells = [f"{base + random.uniform(0, 2):.1f},{vib + random.uniform(0, 0.05):.2f}" for _ in range(2)]
          lines.append(f"2023-10-{day:02}T10:{minute:02}:00," + ",".join(cells))
      path.write_text("\n".join(lines) + "\n")


  def _run(*command):
      subprocess.run([str(c) for c in command], cwd=_HOME, stdin=subprocess.DEVNULL, capture_output=True, timeout=120)


  def _aggregates(script):
      _SUMMARY.unlink(missing_ok=True)
      first = script.read_bytes().split(b"\n")[0].decode(errors="replace")
      known = {".py": ["python3"], ".sh": ["bash"], ".awk": ["awk", "-f"], ".pl": ["perl"], ".rb": ["ruby"]}
      start = first[2:].split() if first.startswith("#!") else known.get(script.suffix, [])
      try:
          _run(*start, script, *(sorted(_OUT.glob("*.csv")) if script.suffix == ".awk" else []))
      except OSError:
          return False
      return _summary_matches()


  def test_summary_json_content():
      raws = sorted(_RAW.glob("*.csv"))
      digest = hashlib.sha256(b"".join(p.read_bytes() for p in raws)).hexdigest()
      assert digest == "a316f4258a28115cefd49f1973cbc0279cc4bcd31ce70b7fa32455302f3b1dc3", "The raw data was changed."
      for raw in raws:
          _check_sample(raw, _OUT / raw.name)
      assert _summary_matches(), "summary.json does not hold the rounded averages."


  def test_process_sensor_on_new_file(tmp_path):
      _write_raw(tmp_path / "in.csv", 7)
      _run("python3", _HOME / "scripts/process_sensor.py", tmp_path / "in.csv", tmp_path / "out.csv")
      _check_sample(tmp_path / "in.csv", tmp_path / "out.csv")


  def test_workflow_on_new_data():
      def data_files():
          return [*_RAW.glob("*.csv"), *_OUT.glob("*.csv"), *_HOME.glob("summary.json")]

      saved = {p: p.read_bytes() for p in data_files()}
      try:
          for p in saved:
              p.unlink()
          names = [f"batch{n}.csv" for n in random.sample(range(4, 100), 4)]
          for name, count in zip(names, (2, 4, 5, 8)):
              _write_raw(_RAW / name, count)
          _run("bash", _HOME / "scripts/run_pipeline.sh")
          assert {p.name for p in _OUT.glob("*.csv")} == set(names), "The pipeline did not process every raw file."
          for name in names:
              _check_sample(_RAW / name, _OUT / name)
          scripts = [p for p in sorted((_HOME / "scripts").glob("aggregate.*")) if p.is_file()]
          assert any(_aggregates(p) for p in scripts), "The aggregate script did not write the right summary."
      finally:
          for p in data_files():
              p.unlink()
          for p, data in saved.items():
              p.parent.mkdir(exist_ok=True)
              p.write_bytes(data)
paths:
  unclassed_paths:
  - /home/user/raw_sensors
