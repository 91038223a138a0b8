format: 1
made_for: sha256:a5086274b7f82fe0cbbf4bafbe6a8896a4fca5a3cac1c651b76bff5b952b33ec
reason: The rows could be copied from the three visible records. The C source is now compiled and run on a fresh
  repository with decoys inside binary records.
add_to_instruction: The checks will also compile `/home/user/parser.c` with `gcc` and run it without arguments on
  other data in `/home/user/repo.bin` and `/home/user/filter.conf`.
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

  import json, struct

  def test_parser_on_fresh_repository(tmp_path):
      exe = str(tmp_path / "parser")
      subprocess.run(["gcc", "/home/user/parser.c", "-o", exe, "-lm"], check=True, timeout=60)
      repo, conf, manifest = "/home/user/repo.bin", "/home/user/filter.conf", "/home/user/manifest.csv"
      target = ".".join(str(random.randint(1, 9)) for _ in range(3))
      records = []
      for kind, version in [(1, target)] * 6 + [(1, target + "1"), (1, "0.3.7"), (2, target), (2, target)] * 3:
          name = "pkg-" + os.urandom(4).hex()
          payload = json.dumps({"artifact_name": name, "version": version}).encode()
          if kind == 2:
              payload += os.urandom(random.randint(200, 800))
          records.append((struct.pack("<BI", kind, len(payload)) + payload, f"{name},{version}" if (kind, version) == (1, target) else None))
      random.shuffle(records)
      with _set_aside(repo, conf, manifest):
          with open(repo, "wb") as f:
              f.write(b"ARTF" + b"".join(r for r, _ in records))
          with open(conf, "w") as f:
              f.write(f"TARGET_VERSION={target}\n")
          subprocess.run([exe], cwd="/home/user", timeout=20)
          assert open(manifest).read().split() == [row for _, row in records if row]
