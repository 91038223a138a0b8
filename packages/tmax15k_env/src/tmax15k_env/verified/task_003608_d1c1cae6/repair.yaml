format: 1
made_for: sha256:459d35ef97c86f8aeb17f6525b7005838f782c8d06107362a247c4aa4b8ded30
reason: The three one-record files could be converted by eye, their names told which were new, and no program was
  run. The program is now also run on a fresh tree with random names, records and modification times.
add_to_instruction: Whatever languages do the work, `python3 /home/user/backup.py` must carry out all four steps.
  The checks will run that command again with other files in `/home/user/app_data/`, another time on `/home/user/last_backup.stamp`,
  an empty staging directory, and no archive or manifest.
add_tests: |
  import json, os, random, shutil, subprocess, tarfile
  from pathlib import Path

  def test_program_on_new_files(tmp_path):
      """The program must pick files by modification time and convert records that it has not seen."""
      home = Path("/home/user")
      assert (home / "backup.py").is_file(), "/home/user/backup.py is missing."
      paths = [home / n for n in ("app_data", "last_backup.stamp", "backup_staging", "incremental_backup.tar.gz", "backup_manifest.json")]
      data, stamp, staging, archive, manifest = paths
      rng = random.SystemRandom()

      def word():
          return "".join(rng.choices("abcdefghiklmnoprstu", k=9))

      moved = []
      try:
          for p in paths:
              if os.path.lexists(p):
                  shutil.move(str(p), str(tmp_path / p.name))
                  moved.append(p)
          last = rng.randint(1600000000, 1660000000)
          stamp.touch()
          os.utime(stamp, (last, last))
          expected, sources = {}, []
          for folder in (data, data / "nested", data / word() / word()):
              folder.mkdir(parents=True)
              for kind in ("csv", "xml", "json"):
                  for is_new in (True, False):
                      keys = ["id", "name", rng.choice(["value", "amount", "size"])]
                      records = [dict(zip(keys, (str(rng.randint(1, 99)), word(), str(rng.randint(100, 999)))))
                                 for _ in range(rng.randint(1, 4))]
                      if kind == "csv":
                          text = "\n".join(",".join(row) for row in [keys] + [r.values() for r in records])
                      elif kind == "xml":
                          text = "<records>" + "".join("<record>" + "".join(f"<{k}>{v}</{k}>" for k, v in r.items()) + "</record>"
                                                       for r in records) + "</records>"
                      else:
                          text = json.dumps(records)
                      p = folder / f"{word()}.{kind}"
                      p.write_text(text + "\n")
                      when = last + rng.randint(2, 200) * (86400 if is_new else -86400)
                      os.utime(p, (when, when))
                      if is_new:
                          expected[p.stem + ".json"] = records
                          sources.append(str(p))
          staging.mkdir()
          run = subprocess.run(["python3", str(home / "backup.py")], cwd=home, stdin=subprocess.DEVNULL,
                               capture_output=True, text=True, timeout=120)
          assert run.returncode == 0, run.stderr[-500:]
          assert sorted(json.loads(manifest.read_text())) == sorted(sources)
          assert {p.name: json.loads(p.read_text()) for p in staging.glob("*.json")} == expected
          with tarfile.open(archive, "r:gz") as tar:
              assert {m.name: json.load(tar.extractfile(m)) for m in tar.getmembers() if m.isfile()} == expected
      finally:
          for p in paths:
              if p.is_dir() and not p.is_symlink():
                  shutil.rmtree(p)
              else:
                  p.unlink(missing_ok=True)
          for p in moved:
              shutil.move(str(tmp_path / p.name), str(p))
paths:
  editable_paths:
  - /home/user/app_data
  - /home/user/last_backup.stamp
