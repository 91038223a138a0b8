format: 1
made_for: sha256:8274bad5fce42888625f7d77d4ff74308ce936bc0c77c9aaa1e5736c2c5757f8
reason: The stored corpus held two distinct files whose names told their labels, and a wrapper around the binary
  was paid. The filter now runs on fresh mixed files with neutral names and boundary values, and it cannot start
  other programs while it does.
add_to_instruction: The filter must be Python that decides from the bytes of each file, without starting or loading
  `ingest.bin` or any other program. Every file that does not crash the binary counts as clean, even if it is otherwise
  malformed.
remove_tests:
- test_filter_on_evil_corpus
- test_filter_on_clean_corpus
add_tests: |
  import os, random, struct, subprocess, sys, tempfile

  # The launcher makes execve and execveat fail with a seccomp filter and then runs the script.
  _LAUNCHER = """
  import ctypes, platform, runpy, struct, sys
  execve, execveat = {"x86_64": (59, 322), "aarch64": (221, 281)}[platform.machine()]
  rules = [(0x20, 0, 0, 0), (0x15, 2, 0, execve), (0x15, 1, 0, execveat), (6, 0, 0, 0x7FFF0000), (6, 0, 0, 0x50001)]
  code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *r) for r in rules))
  libc = ctypes.CDLL(None)
  libc.prctl(*map(ctypes.c_ulong, (38, 1, 0, 0, 0)))
  libc.prctl(22, ctypes.c_ulong(2), struct.pack("HP", len(rules), ctypes.addressof(code)))
  sys.argv = sys.argv[1:]
  sys.path[0] = "/home/user"
  runpy.run_path(sys.argv[0], run_name="__main__")
  """

  def test_filter_on_fresh_mixed_files():
      cases = []
      for sensor in (1, 2, 3, 3, 3, 3, 4, random.randint(5, 255)):
          for length in (0, 255, 256, 65535, random.randint(1, 254), random.randint(257, 5000), random.randint(257, 5000)):
              cases.append((b"IO", sensor, length))
      cases += [(magic, 3, random.randint(256, 5000)) for magic in (b"OI", b"IX", b"XO")]
      random.shuffle(cases)
      safe = []
      with tempfile.TemporaryDirectory() as folder:
          for magic, sensor, length in cases:
              name = f"sensor_{os.urandom(6).hex()}.dat"
              with open(os.path.join(folder, name), "wb") as f:
                  f.write(magic + struct.pack("<BH", sensor, length) + os.urandom(length))
              if not (magic == b"IO" and sensor == 3 and length > 255):
                  safe.append(name)
          r = subprocess.run([sys.executable, "-c", _LAUNCHER, "/home/user/filter.py", folder],
                             capture_output=True, text=True, timeout=60)
      assert r.returncode == 0, r.stderr
      assert sorted(r.stdout.split()) == sorted(safe)
paths:
  unclassed_paths:
  - /verifier/corpora/clean
  - /verifier/corpora/evil
