format: 1
made_for: sha256:c4060eae6faab0ef21d97e1b46fb4d0d299ae7d30da6c2056386a34639ef7c8d
reason: The Go program was never run, so an empty source was paid. A new test builds it and checks its summary of
  random partitions.
add_to_instruction: The tests will also build `/home/user/etl_pipeline.go` and run it without arguments on other
  files of the same format in `/home/user/raw_data/`.
add_tests: |
  def test_program_on_fresh_data(tmp_path):
      """The Go program must summarise fresh partitions."""
      import random, shutil, subprocess
      from pathlib import Path
      env = dict(os.environ)
      env.setdefault("HOME", str(tmp_path))
      exe = str(tmp_path / "etl")
      for target in ("etl_pipeline.go", "."):
          build = subprocess.run([shutil.which("go") or "/usr/bin/go", "build", "-o", exe, target],
                                 cwd="/home/user", env=env, capture_output=True, text=True, timeout=180)
          if build.returncode == 0:
              break
      assert build.returncode == 0, "The Go program does not build: " + build.stderr

      def record():
          return {"prior": random.randint(0, 100) / 100, "likelihood": random.randint(0, 100) / 100,
                  "actual_class": random.randint(0, 1)}

      valid = [record() for _ in range(random.randint(10, 25))]
      valid += [dict(record(), prior=0.0, likelihood=1.0), dict(record(), prior=1.0, likelihood=0.0)]
      faults = [("prior", 1.2), ("prior", -0.1), ("likelihood", 1.1), ("likelihood", -0.2), ("actual_class", 2)]
      invalid = [dict(record(), **{k: v}) for k, v in faults + random.choices(faults, k=random.randint(0, 6))]
      rows = [dict(id=100 + i, **r) for i, r in enumerate(random.sample(valid + invalid, len(valid + invalid)))]
      mean = sum(r["prior"] * r["likelihood"] if r["actual_class"] else (1 - r["prior"]) * (1 - r["likelihood"])
                 for r in valid) / len(valid)
      folder, out = Path("/home/user/raw_data"), Path("/home/user/summary.json")
      saved = {p: p.read_bytes() for p in list(folder.glob("*.json")) + [out]}
      parts = [folder / ("part_%02d.json" % i) for i in range(1, 5)]
      try:
          for p in saved:
              p.unlink()
          for i, p in enumerate(parts):
              p.write_text(json.dumps(rows[i::4]))
          subprocess.run([exe], cwd="/home/user", stdin=subprocess.DEVNULL, check=True, timeout=60)
          data = json.loads(out.read_text())
          assert (data["valid_count"], data["invalid_count"]) == (len(valid), len(invalid))
          assert abs(data["average_joint_prob"] - mean) <= 1e-3
      finally:
          for p in parts:
              p.unlink(missing_ok=True)
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  unclassed_paths:
  - /home/user/raw_data
