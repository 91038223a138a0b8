format: 1
made_for: sha256:a28ab1daec23770380fd9ab9cdaaf350cadd118ae226902beb047b6ce16f322f
reason: The pipeline was never run, and a finished answer lies in the home directory. The pipeline must now rebuild
  the matcher and give the right matches for random sensors.
add_to_instruction: The tests will also put other sensors in both CSV files, delete `matcher` and `matches.csv`,
  and run `pipeline.sh` again.
add_tests: |
  def _sensors(rng, count):
      return {i: [float("%.4f" % rng.uniform(-100, 100)) for _ in range(3)] for i in range(1, count + 1)}


  def _check_matches(a, b):
      with open("/home/user/matches.csv", newline="") as f:
          header, *rows = [row for row in csv.reader(f) if row]
      assert header == ["id_A", "id_B", "distance"]
      assert [int(row[0]) for row in rows] == sorted(a)
      for id_a, id_b, distance in rows:
          nearest = min(math.dist(a[int(id_a)], p) for p in b.values())
          assert math.dist(a[int(id_a)], b[int(id_b)]) <= nearest + 1e-9
          assert len(distance.strip().partition(".")[2]) == 4 and abs(float(distance) - nearest) <= 0.000051


  def test_matches_csv_correctness():
      import random
      # This seed reproduces the handed-out sensors.
      rng = random.Random(42)
      _check_matches(_sensors(rng, 50), _sensors(rng, 75))


  def test_pipeline_on_other_sensors():
      import random
      import subprocess
      from pathlib import Path
      paths = [Path("/home/user", n) for n in ("sensors_A.csv", "sensors_B.csv", "matches.csv", "matcher")]
      saved = {p: p.read_bytes() for p in paths}
      a, b = _sensors(random, random.randint(30, 50)), _sensors(random, random.randint(55, 75))
      try:
          for path, sensors in zip(paths, (a, b)):
              path.write_bytes(("id,x,y,z\r\n" + "".join("%d,%.4f,%.4f,%.4f\r\n" % (i, *p) for i, p in sensors.items())).encode())
          paths[2].unlink()
          paths[3].unlink()
          subprocess.run(["bash", "/home/user/pipeline.sh"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
          assert paths[3].read_bytes()[:4] == b"\x7fELF", "The pipeline does not compile the matcher."
          _check_matches(a, b)
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
          paths[3].chmod(0o755)
paths:
  editable_paths:
  - /home/user/sensors_A.csv
  - /home/user/sensors_B.csv
