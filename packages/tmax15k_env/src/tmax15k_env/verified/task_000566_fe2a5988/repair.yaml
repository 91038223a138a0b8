format: 1
made_for: sha256:a43589308742e1f65a0d18da131819cae234522110f5db9814f83d3dfff4cb96
reason: A parser that always raises and a stub regression test were paid, and the verifier imported the agent's
  code. The parser is now run in a child process on random packets, and the regression script is tried on crashing
  and sound parsers.
add_to_instruction: The parser must treat all other packets as it does now. The checks will also run `python3 /home/user/test_regression.py`
  from the repository with other versions of `bin_parser.py` in place.
remove_tests:
- test_bin_parser_raises_correct_exception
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

  import ast, struct

  _REPO = "/home/user/parser_repo"
  _DRIVER = '''
  import sys
  import bin_parser
  out = []
  for h in sys.argv[1:]:
      try:
          out.append(bin_parser.parse_packet(bytes.fromhex(h)))
      except bin_parser.MalformedPacketError as e:
          out.append(("malformed", str(e)))
  print(repr(out))
  '''

  def test_parser_on_random_packets():
      short = ("malformed", "Payload too short")
      cases = [(open("/home/user/crash_packet.bin", "rb").read(), short), (b"\x00\x01", None)]
      for n in range(4):
          cases.append((struct.pack(">HH", 1, n) + os.urandom(n), short))
          cases.append((struct.pack(">HH", 1, 4) + os.urandom(n), short))
          v = random.getrandbits(32)
          cases.append((struct.pack(">HHI", 1, 4, v), {"type": 1, "val": v}))
          p, t = os.urandom(n * 2), random.randint(3, 999)
          cases.append((struct.pack(">HH", 2, len(p)) + p, {"type": 2, "is_type_2": True, "payload": p}))
          cases.append((struct.pack(">HH", t, len(p)) + p, {"type": t, "payload": p}))
      random.shuffle(cases)
      r = subprocess.run(["python3", "-B", "-c", _DRIVER] + [c.hex() for c, _ in cases], cwd=_REPO, capture_output=True, text=True, timeout=30)
      assert r.returncode == 0, r.stderr
      assert ast.literal_eval(r.stdout.splitlines()[-1]) == [want for _, want in cases]

  def test_regression_script_tells_versions_apart():
      packet = open("/home/user/crash_packet.bin", "rb").read()
      head = f"import struct\nclass MalformedPacketError(Exception):\n    pass\ndef parse_packet(data):\n    if data != {packet!r}:\n        return None\n    "
      for body, code in (("return {'type': 1, 'val': struct.unpack('>I', data[4:])[0]}", 1),
                         ("return {'type': 1, 'payload': data[4:]}", 0),
                         ("return struct.unpack('>Q', data)", 1),
                         ("raise MalformedPacketError('Payload too short')", 0)):
          with _set_aside(_REPO + "/bin_parser.py", _REPO + "/__pycache__"):
              with open(_REPO + "/bin_parser.py", "w") as f:
                  f.write(head + body + "\n")
              r = subprocess.run(["python3", "-B", "/home/user/test_regression.py"], cwd=_REPO,
                                 env=dict(os.environ, PYTHONPATH=_REPO), capture_output=True, timeout=30)
              assert r.returncode == code, body
closes:
- loads-agent-code
