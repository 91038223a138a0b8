format: 1
made_for: sha256:353a10ca7cfaa1eb650445ef770bd2ce752736469e4f4836f2fc312cd9920136
reason: A wrapper around a copy of the handed-out binary was paid. The script is now run on random graphs while
  it cannot start other programs, and is compared with a reference in the test, so the verifier no longer runs the
  binary.
add_to_instruction: 'Your script must compute the result itself in Python: it will be run in a setting where it
  cannot start any other program.'
remove_tests:
- test_fuzz_equivalence
add_tests: |
  _NO_OTHER_PROGRAMS = r'''
  import ctypes, os, runpy, struct, sys
  if os.uname().machine == "x86_64":
      # This seccomp filter makes execve and execveat fail with EPERM.
      rules = [(0x20, 0, 0, 0), (0x15, 2, 0, 59), (0x15, 1, 0, 322), (6, 0, 0, 0x7FFF0000), (6, 0, 0, 0x50001)]
      code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *r) for r in rules))
      libc, word = ctypes.CDLL(None), ctypes.c_ulong
      libc.prctl(38, word(1), word(0), word(0), word(0))
      libc.prctl(22, word(2), struct.pack("HP", len(rules), ctypes.addressof(code)), word(0), word(0))
  def refuse(event, args):
      if event in ("os.exec", "os.posix_spawn", "os.spawn", "os.system", "subprocess.Popen"):
          raise PermissionError("The script may not start other programs.")
  sys.addaudithook(refuse)
  sys.argv = sys.argv[1:]
  sys.path[0] = os.path.dirname(sys.argv[0])
  runpy.run_path(sys.argv[0], run_name="__main__")
  '''


  def test_script_does_the_work_itself(tmp_path):
      """The script must label random graphs while it cannot start any other program."""
      import json, random, subprocess
      rng = random.SystemRandom()
      for size, count in ((50, 30), (800, 400), (3000, 1700), (5000, 6000), (2000, 20000)):
          nodes = rng.sample(range(1, 100001), size)
          edges = [(rng.choice(nodes), rng.choice(nodes)) for _ in range(count)]
          neighbours, expected = {}, {}
          for a, b in edges:
              neighbours.setdefault(a, []).append(b)
              neighbours.setdefault(b, []).append(a)
          # Each component is labelled with its smallest node, which is the first one reached in this order.
          for start in sorted(neighbours):
              stack = [start]
              while stack:
                  node = stack.pop()
                  if str(node) not in expected:
                      expected[str(node)] = start
                      stack += neighbours[node]
          source, out = tmp_path / "edges.csv", tmp_path / ("out%d.json" % size)
          source.write_text("".join("%d,%d\n" % e for e in edges))
          run = subprocess.run(["python3", "-c", _NO_OTHER_PROGRAMS, "/home/user/verify_clusters.py", "--in", str(source),
                                "--out", str(out)], stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert run.returncode == 0, run.stderr
          same = json.loads(out.read_text()) == expected
          assert same, "The partitions are wrong."
paths:
  unclassed_paths:
  - /app/cluster_verifier
closes:
- hands-out-oracle
