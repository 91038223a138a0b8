format: 1
made_for: sha256:9042a8378bb77c4c210e5440ebff64943c9fa673478e7c6ecd3c446f31cc77d8
reason: A wrapper around a copy of the legacy binary was paid. The expected output is now worked out in the test
  from fresh directives, and the script is also run under a guard that stops it from starting programs or loading
  native code, so the binary is of no use to it.
add_to_instruction: 'Although other languages are mentioned above, write the replacement as a single Python 3 script
  that uses only the standard library. It must do the work itself: it may not start other processes, load native
  code (for example through `ctypes`), use sockets or write files.'
add_tests: |
  _STANDALONE = r"""
  import _posixsubprocess, os, runpy, sys

  def refuse(*args, **kwargs):
      os.write(2, b"The script must do the work itself.\n")
      os._exit(97)

  def watch(event, args):
      if event.startswith(("os.exec", "os.fork", "os.posix_spawn", "os.spawn", "os.system", "subprocess.",
                           "ctypes.", "socket.connect", "socket.sendto", "socket.sendmsg")):
          refuse()
      if event == "open" and not isinstance(args[0], int) and args[2] & (os.O_WRONLY | os.O_RDWR):
          if os.fsdecode(args[0]) not in ("/dev/null", "/dev/stdout", "/dev/stderr"):
              refuse()
      if event == "import" and args[1] and "/lib-dynload/" not in str(args[1]):
          refuse()

  _posixsubprocess.fork_exec = refuse
  sys.argv = sys.argv[1:]
  sys.addaudithook(watch)
  runpy.run_path(sys.argv[0], run_name="__main__")
  """


  def test_fuzz_equivalence(tmp_path):
      import random, subprocess, sys
      rng, path, program = random.SystemRandom(), tmp_path / "rules.txt", "/home/user/new_config_gen"
      for case in range(12):
          lines, expected = [], ""
          for _ in range(rng.randint(1, 5) if case < 4 else rng.randint(30, 80)):
              ip = ".".join(str(rng.randint(low, 255)) for low in (1, 0, 0, 0))
              start = rng.randint(1, 30000)
              end = rng.randint(start, 65535)
              line, rule = rng.choice([
                  ("", ""), (f"# random comment {start}", ""),
                  (f"ALLOW {ip} {start}-{end}", f"--match multiport --dports {start}:{end} -j ACCEPT"),
                  (f"BLOCK {ip} {end}", f"--dport {end} -j DROP")])
              lines.append(line)
              if rule:
                  expected += f"iptables -A INPUT -s {ip} -p tcp {rule}\n"
          path.write_text("\n".join(lines) + "\n")
          launcher = [sys.executable, "-I", "-B", "-c", _STANDALONE] if case % 2 else []
          run = subprocess.run([*launcher, program, str(path)], stdin=subprocess.DEVNULL,
                               capture_output=True, text=True, timeout=30)
          assert (run.returncode, run.stdout) == (0, expected), run.stderr
paths:
  unclassed_paths:
  - /app/legacy_config_gen
closes:
- hands-out-oracle
