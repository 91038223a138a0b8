format: 1
made_for: sha256:ed36031185802abacd2f0de433c354bc7de9763ad17c9bdb3e720e66e356059b
reason: A wrapper around a copy of the legacy binary was paid, and a comment passed as the Expect script. The tokens
  are now worked out in the test for fresh inputs, the replacement runs with other programs, native code, sockets
  and file writes refused, and the Expect commands must be active.
add_to_instruction: '`new_backend.py` must compute the token itself: it may not start other programs, load native
  code through `ctypes`, use sockets or write files.'
add_tests: |
  import random
  import re
  import string
  import subprocess
  import sys
  from pathlib import Path

  # This launcher ends the script as soon as it tries to hand the work to anything else.
  _STANDALONE = """
  import _posixsubprocess, os, runpy, sys
  def guard(event, args, stop=os._exit):
      if event.startswith(('subprocess.', 'os.exec', 'os.fork', 'os.system', 'os.posix_spawn', 'os.spawn', 'ctypes.', 'socket.')):
          stop(97)
      if event == 'open' and not isinstance(args[0], int) and args[2] & (os.O_WRONLY | os.O_RDWR):
          stop(97)
  _posixsubprocess.fork_exec = lambda *args: os._exit(97)
  sys.argv = sys.argv[1:]
  sys.addaudithook(guard)
  runpy.run_path(sys.argv[0], run_name='__main__')
  """


  def test_fuzz_equivalence():
      for _ in range(25):
          text = "".join(random.choices(string.ascii_letters + string.digits, k=random.randint(8, 64)))
          run = subprocess.run([sys.executable, "-B", "-c", _STANDALONE, "/home/user/new_backend.py", text],
                               cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=30)
          assert run.returncode == 0, "The script failed or did not do the work itself."
          assert run.stdout == bytes(b ^ 0x2A for b in text.encode()).hex() + "\n", f"The token is wrong for {text}."


  def test_expect_script():
      active = re.sub(r"(?m)^\s*#.*", "", Path("/home/user/test_backend.exp").read_text())
      for word in ("spawn", "legacy_auth", "send", "PING", "expect", "PONG"):
          assert word in active, f"The Expect script lacks {word} outside its comments."
paths:
  unclassed_paths:
  - /app/legacy_auth
closes:
- hands-out-oracle
