format: 1
made_for: sha256:6599ae7910b43e5f0600182d603083ed14259d00ce93ba287578f6d7bd8e46a0
reason: The verifier asked the statistics service at a path that it does not serve, and tried the filter on three
  files. It now asks at /stats, and makes new files.
add_tests: |
  import glob, json, os, random, secrets, struct, subprocess, tempfile, zlib
  import urllib.request
  from pathlib import Path


  def run_program(*command, cwd="/home/user", **options):
      return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=60, **options)


  def backup_file(magic=b"BKUP", version=1, size=40, checksum_error=0, tail=b""):
      payload = os.urandom(size)
      head = magic + struct.pack("<HHI", version, random.randrange(9), size)
      return head + payload + struct.pack("<I", zlib.crc32(payload) ^ checksum_error) + tail


  def test_adversarial_corpus():
      good = [backup_file(version=version, size=random.randint(1, 90)) for version in (1, 7) * 4]
      flaws = [{"magic": b"BKUQ"}, {"version": 2}, {"size": 101}, {"checksum_error": 4}, {"tail": b"x"}]
      files = {secrets.token_hex(5): data for data in (*good, *(backup_file(**flaw) for flaw in flaws * 2))}
      work = Path(tempfile.mkdtemp())
      (work / "in/deep").mkdir(parents=True)
      (work / "out").mkdir()
      (work / "rules.json").write_text('{\n  "allowed_versions": [1, 7],\n  "max_payload_size": 100\n}\n')
      for name in sorted(files):
          (work / random.choice(["in", "in/deep"]) / name).write_bytes(files[name])
      run_program("/home/user/cbf_filter", f"{work}/rules.json", f"{work}/in", f"{work}/out")
      kept = {path.name: path.read_bytes() for path in (work / "out").iterdir()}
      assert kept == {f"{name}.verified": data for name, data in files.items() if data in good}


  def test_e2e_flow():
      for number in range(random.randint(2, 6)):
          Path(f"/home/user/uploads/{secrets.token_hex(4)}.dat").write_bytes(backup_file())
      run_program("bash", "/home/user/process_backups.sh")
      count = len(glob.glob("/home/user/verified_backups/*.verified"))
      assert count > number
      with urllib.request.urlopen("http://127.0.0.1:8081/stats", timeout=20) as reply:
          assert json.load(reply) == {"verified_backup_count": count}
paths:
  unclassed_paths:
  - /app/corpus/clean
  - /app/corpus/evil
