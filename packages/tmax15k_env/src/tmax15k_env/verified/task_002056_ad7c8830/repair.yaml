format: 1
made_for: sha256:2e72f5d094d24fe1720bd5b9f9e0d2eba6f5ad7663e98cae61abcef387653dd5
reason: A script that ran a copy of the handed-out encoder was paid. The reference is now written in the test, and
  the script is run on fresh strings in a process that cannot start programs or load foreign code.
add_to_instruction: The script must be a single self-contained Python file that does the encoding itself, without
  starting other programs or calling native code through `ctypes`.
remove_tests:
- test_fuzz_equivalence
add_tests: |
  import os, random, shutil, struct, subprocess, sys

  _LAUNCH = r"""
  import ctypes, os, runpy, struct, sys
  if os.uname().machine == 'x86_64':
      # This seccomp filter makes execve and execveat fail.
      rules = [(0x20, 0, 0, 0), (0x15, 2, 0, 59), (0x15, 1, 0, 322), (6, 0, 0, 0x7fff0000), (6, 0, 0, 0x50001)]
      code = ctypes.create_string_buffer(b''.join(struct.pack('HBBI', *r) for r in rules))
      libc, word = ctypes.CDLL(None), ctypes.c_ulong
      libc.prctl(38, word(1), word(0), word(0), word(0))
      libc.prctl(22, word(2), struct.pack('HP', len(rules), ctypes.addressof(code)))
  def guard(event, args):
      if event.startswith(('os.exec', 'os.system', 'os.posix_spawn', 'os.spawn', 'subprocess.', 'ctypes.dl', 'socket.connect')):
          os._exit(97)
  sys.addaudithook(guard)
  del sys.argv[0]
  runpy.run_path(sys.argv[0], run_name='__main__')
  """

  def test_encoder_on_fresh_strings(tmp_path):
      script = shutil.copy("/home/user/loc_encoder.py", tmp_path)
      ranges = [(0x20, 0x7E), (0xA0, 0xFF), (0x400, 0x4FF), (0x4E00, 0x9FFF), (0x1F300, 0x1F64F)]
      cases = ["", "e\u0301 \ufb01"] + ["".join(random.choices("abcXYZ019", k=n)) for n in range(1, 30)]
      cases += ["".join(chr(random.randint(*random.choice(ranges))) for _ in range(random.randint(1, 4096))) for _ in range(40)]
      random.shuffle(cases)
      for text in cases:
          data = text.encode()
          frame = struct.pack("<I", len(data)) + data
          r = subprocess.run([sys.executable, "-c", _LAUNCH, script, data], cwd=tmp_path, capture_output=True, timeout=20)
          same = r.stdout == frame + bytes(-len(frame) % 16)
          assert same, f"Wrong output for {text[:40]!r} (exit status {r.returncode})."
paths:
  unclassed_paths:
  - /app/loc_encoder
closes:
- hands-out-oracle
