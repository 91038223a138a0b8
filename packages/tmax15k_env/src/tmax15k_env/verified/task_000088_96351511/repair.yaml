format: 1
made_for: sha256:34dcdb0035db7332b8977bae9307d643320ca495deff1f9d74ab99b6d8aca4ff
reason: The parser was never built or run. The binary and a fresh build are now run on random files with other magic
  bytes, and must wait while the manifest is locked. The handed-out header values are checked as constants.
add_to_instruction: The tests will also rebuild `parser.cpp` with `g++` and run both that build and `/home/user/parser`
  without arguments, with other data files listed in `files.txt` and other magic bytes in `config.ini`. The program
  must wait if another process holds the lock.
add_tests: |
  def test_handed_out_headers():
      with open("/home/user/manifest.csv") as f:
          rows = sorted(line.rsplit(",", 1)[0] for line in f if line.strip())
      assert rows == ["alpha.dat,101,1700000000", "beta.dat,102,1700000050", "gamma.dat,103,1700000100"]


  def _check_parser(program):
      import fcntl
      import random
      import subprocess
      import time
      from pathlib import Path
      folder, manifest = Path("/home/user/dataset"), Path("/home/user/manifest.csv")
      listing, config = folder / "files.txt", folder / "config.ini"
      saved = {p: p.read_bytes() for p in (listing, config, manifest)}
      magic = "".join(random.choices("ABCDFGHKLM", k=4)).encode()
      paths = [folder / f"sensor{n}.dat" for n in random.sample(range(1000), 7)]
      expected = []
      try:
          for path, mark in zip(paths, [magic, b"SENS", magic, magic, magic[:3] + b"!", magic, magic]):
              sensor, stamp = random.randint(1, 99999), random.randint(1600000000, 1800000000)
              data = struct.pack("<4sIQ", mark, sensor, stamp) + os.urandom(50)
              path.write_bytes(data)
              if mark == magic:
                  expected.append(f"{path.name},{sensor},{stamp},{hashlib.sha256(data).hexdigest()}")
          listing.write_text("".join(f"{p}\n" for p in paths))
          config.write_bytes(b"[SENSOR]\nVERSION=2.1\nMAGIC_BYTES=" + magic + b"\nAUTHOR=RESEARCH_TEAM\n")
          with open(manifest, "w") as held:
              # Both kinds of lock are held, so a program that takes either one has to wait.
              fcntl.flock(held, fcntl.LOCK_EX)
              fcntl.lockf(held, fcntl.LOCK_EX)
              run = subprocess.Popen([program], cwd="/home/user", stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
              time.sleep(0.3)
              written_early = os.fstat(held.fileno()).st_size
          try:
              run.wait(timeout=60)
          finally:
              run.kill()
          assert not written_early, "The program wrote to the manifest while another process held the lock."
          assert sorted(manifest.read_text().split()) == sorted(expected)
      finally:
          for path in paths:
              path.unlink(missing_ok=True)
          for path, content in saved.items():
              path.write_bytes(content)


  def test_binary_on_other_files():
      _check_parser("/home/user/parser")


  def test_source_on_other_files(tmp_path):
      import subprocess
      program = str(tmp_path / "parser")
      for flags in ([], ["-std=c++20"], ["-lcrypto"]):
          build = subprocess.run(["g++", "/home/user/parser.cpp", "-o", program, "-pthread", *flags],
                                 capture_output=True, text=True, timeout=120)
          if build.returncode == 0:
              break
      assert build.returncode == 0, build.stderr
      _check_parser(program)
paths:
  editable_paths:
  - /home/user/dataset/alpha.dat
  - /home/user/dataset/beta.dat
  - /home/user/dataset/gamma.dat
  - /home/user/dataset/files.txt
  - /home/user/dataset/config.ini
