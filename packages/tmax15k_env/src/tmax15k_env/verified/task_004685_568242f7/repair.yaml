format: 1
made_for: sha256:0a0c2d2aec6cc59440e6a3811171184a1df800831548d666c950be92f9ddd51b
reason: The script was only searched for words and empty logs were paid. Each log must now hold its line, and the
  script is run five times against open and closed ports in random order.
add_to_instruction: The tests will also clear the logs and run your script five more times, with its connection
  to port 5900 redirected to ports that are open or closed.
add_tests: |
  def _logged_statuses():
      """Return the one status in each log file, oldest first."""
      import re
      from pathlib import Path
      found = []
      for suffix in (".3", ".2", ".1", ""):
          text = Path("/home/user/vnc_logs/monitor.log" + suffix).read_text().strip()
          match = re.fullmatch(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d,\d{3} - VNC_STATUS - (SUCCESS|FAILED)", text)
          assert match, "monitor.log%s does not hold one line of the required format." % suffix
          found.append(match[1])
      return found


  def test_log_contents():
      _logged_statuses()


  def test_vnc_monitor_script():
      """The script must log the real state of the port and rotate its log."""
      import random, socket, subprocess
      from pathlib import Path
      folder = Path("/home/user/vnc_logs")
      saved = {p: p.read_bytes() for p in folder.glob("monitor.log*")}
      launcher = ("import runpy, socket, sys\n"
                  "def mapped(call):\n"
                  "    return lambda s, a: call(s, (a[0], %d) if a[1] == 5900 else a)\n"
                  "socket.socket.connect = mapped(socket.socket.connect)\n"
                  "socket.socket.connect_ex = mapped(socket.socket.connect_ex)\n"
                  "sys.argv = ['/home/user/vnc_monitor.py']\n"
                  "runpy.run_path(sys.argv[0], run_name='__main__')\n")
      statuses = ["FAILED"] + random.sample(["SUCCESS", "FAILED"] * 2, 4)
      try:
          for p in saved:
              p.unlink()
          for status in statuses:
              with socket.socket() as s:
                  s.bind(("127.0.0.1", 0))
                  if status == "SUCCESS":
                      s.listen(5)
                  subprocess.run(["python3", "-c", launcher % s.getsockname()[1]], cwd="/home/user",
                                 stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
          assert _logged_statuses() == statuses[1:]
          assert not (folder / "monitor.log.4").exists()
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
