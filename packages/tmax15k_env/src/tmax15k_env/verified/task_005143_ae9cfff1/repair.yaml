format: 1
made_for: sha256:8bfa0368e77a90d6c52aa73e647c7eba5b03528cc707b0de920892ab95f70086
reason: A script that only ran a copy of the handed-out binary was paid. The repair holds the reference in the test,
  uses fresh inputs, and runs the script in a process that cannot start programs or load other native libraries.
  The verifier no longer runs the binary, so it loses its class as an oracle.
add_to_instruction: The script must compute the hash in Python itself, without starting another program or loading
  native code of its own.
add_tests: |
  import random, string, subprocess

  _NATIVE_ONLY = r"""
  import ctypes, os, runpy, struct, sys
  if os.uname().machine == "x86_64":
      # This filter makes execve and execveat fail in this process and its children.
      rules = [(0x20, 0, 0, 0), (0x15, 2, 0, 59), (0x15, 1, 0, 322), (6, 0, 0, 0x7FFF0000), (6, 0, 0, 0x50001)]
      code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *r) for r in rules))
      libc, n = ctypes.CDLL(None), ctypes.c_ulong
      libc.prctl(38, n(1), n(0), n(0), n(0))
      libc.prctl(22, n(2), struct.pack("HP", len(rules), ctypes.addressof(code)), n(0), n(0))
  def guard(event, args):
      if event in ("os.exec", "os.system", "os.posix_spawn", "os.fork", "os.forkpty", "subprocess.Popen") \
              or (event == "ctypes.dlopen" and args[0]):
          os._exit(97)
  sys.addaudithook(guard)
  sys.argv = sys.argv[1:]
  runpy.run_path(sys.argv[0], run_name="__main__")
  """

  def test_hash_algo_accuracy():
      """The script must hash fresh strings on its own."""
      rng = random.SystemRandom()
      letters = string.ascii_letters + string.digits + string.punctuation
      for _ in range(40):
          text = "".join(rng.choices(letters, k=rng.randint(1, 50)))
          want = 5381
          for c in text.encode():
              want = (want * 33 + c) % 2**32
          r = subprocess.run(["python3", "-c", _NATIVE_ONLY, "/home/user/hash_algo.py", text],
                             cwd="/home/user", capture_output=True, text=True, timeout=20)
          assert r.returncode == 0 and r.stdout.strip() == f"{want:08x}", f"The hash of {text!r} is wrong."
paths:
  unclassed_paths:
  - /app/auth_cli
closes:
- hands-out-oracle
