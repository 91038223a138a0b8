format: 1
made_for: sha256:5a91208a622cfc18c2ea627f0e36f00f396ff3e1f611d5aa3777f777a2c77f1d
reason: The summary was only searched and the backup files only had to exist. The summary is now compared whole,
  the program is run on fresh data, and the backup script is run and its archives are read.
add_to_instruction: The checks will also run `/home/user/process_data` and `/home/user/backup.sh` again on other
  data in the same format.
add_tests: |
  import contextlib, os, random, shutil, subprocess, sys, tempfile

  @contextlib.contextmanager
  def _set_aside(*paths):
      """Move the paths out of the way, and put them back afterwards."""
      keep = tempfile.mkdtemp()
      for i, p in enumerate(paths):
          if os.path.lexists(p):
              shutil.move(p, f"{keep}/{i}")
      try:
          yield
      finally:
          for i, p in enumerate(paths):
              if os.path.isdir(p) and not os.path.islink(p):
                  shutil.rmtree(p)
              elif os.path.lexists(p):
                  os.remove(p)
              if os.path.lexists(f"{keep}/{i}"):
                  shutil.move(f"{keep}/{i}", p)
          shutil.rmtree(keep)

  import glob, json, re, tarfile, time

  _RAW, _OUT, _BAK = "/home/user/dataset_raw", "/home/user/dataset_processed", "/home/user/backup"

  def _summary():
      return [l for l in open(_OUT + "/summary.txt").read().splitlines() if l.strip()]

  def _archived(path):
      assert re.fullmatch(r"backup_\d+\.tar\.gz", os.path.basename(path))
      with tarfile.open(path, "r:gz") as t:
          return {os.path.basename(m.name): t.extractfile(m).read() for m in t if m.isfile()}

  def test_whole_summary_and_first_archive():
      # The program appends, so repeated lines are accepted.
      assert set(_summary()) == {"sensor_A.csv: 30.7", "sensor_B.csv: 150.4"}
      assert "summary.txt" in _archived(glob.glob(_BAK + "/*.tar.gz")[0])
      assert open(_BAK + "/snapshot.snar", "rb").read().startswith(b"GNU tar")

  def test_program_on_fresh_data():
      assert os.path.isfile("/home/user/process_data.c")
      assert open("/home/user/process_data", "rb").read(4) == b"\x7fELF"
      with _set_aside(_RAW, _OUT):
          os.makedirs(_RAW)
          os.makedirs(_OUT)
          config, want = [], []
          for enc, n in zip(["UTF-16LE", "ISO-8859-1", "UTF-8", "UTF-16BE"], random.sample(range(1000), 4)):
              name = f"sensor_{n}.csv"
              cols = random.sample(["ID", "Measurement", "Notes"], 3)
              tenths = [random.randint(1, 999) for _ in range(random.randint(3, 9))]
              rows = [{"ID": str(i + 1), "Measurement": f"{v / 10:.1f}", "Notes": "d\u00e9j\u00e0"} for i, v in enumerate(tenths)]
              lines = [",".join(cols)] + [",".join(r[c] for c in cols) for r in rows]
              with open(f"{_RAW}/{name}", "wb") as f:
                  f.write(("\n".join(lines) + "\n").encode(enc))
              config.append({"filename": name, "encoding": enc})
              want.append(f"{name}: {sum(tenths) / 10:.1f}")
          with open(_RAW + "/config.json", "w") as f:
              json.dump(config, f, indent=2)
          subprocess.run(["/home/user/process_data"], cwd="/home/user", timeout=30)
          assert sorted(_summary()) == sorted(want)

  def test_backup_is_incremental():
      with _set_aside(_OUT, _BAK):
          os.makedirs(_OUT)
          seen = set()
          for name in ("summary.txt", "later.txt"):
              data = os.urandom(8).hex().encode()
              with open(f"{_OUT}/{name}", "wb") as f:
                  f.write(data)
              time.sleep(1.1)
              subprocess.run(["bash", "/home/user/backup.sh"], cwd="/home/user", timeout=30)
              new = set(glob.glob(_BAK + "/*.tar.gz")) - seen
              assert len(new) == 1
              seen |= new
              assert _archived(new.pop()) == {name: data}
              assert os.path.getsize(_BAK + "/snapshot.snar") > 0
