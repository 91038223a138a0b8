format: 1
made_for: sha256:f072cecae89e9853864819daa20658354511d23acb054d4a2533382def89a0e2
reason: The server was queried only for the four handed-out lines, so a canned reply was paid. The test now writes
  a fresh mixed-encoding log in which the target is not the commonest address and compares the whole report. A server
  that reads the log only at startup is restarted with its own command line.
add_to_instruction: Run the server from a script file, and have it compute the report from `/app/raw_traffic_logs.txt`
  itself, at startup or on each request. The tests will put other traffic in that log, with the same target, and
  may restart the server with its original command line.
add_tests: |
  import contextlib
  import glob
  import json
  import os
  import random
  import signal
  import subprocess
  import time
  import urllib.request
  from collections import Counter
  from pathlib import Path


  def _listening_sockets():
      return {f"socket:[{c[9]}]" for table in glob.glob("/proc/net/tcp*") for c in map(str.split, Path(table).read_text().splitlines())
              if c[1].endswith(":%04X" % 8333) and c[3] == "0A"}


  def _wait_until(condition):
      deadline = time.monotonic() + 90
      while not condition():
          assert time.monotonic() < deadline, "The server could not be restarted."
          time.sleep(0.05)


  def _restart_server():
      sockets, pids = _listening_sockets(), set()
      for link in glob.glob("/proc/[0-9]*/fd/*"):
          with contextlib.suppress(OSError):
              if os.readlink(link) in sockets:
                  pids.add(int(link.split("/")[2]))
      assert pids, "The server process was not found."
      proc = Path("/proc", str(min(pids)))
      command, cwd = (proc / "cmdline").read_bytes().split(b"\0")[:-1], os.readlink(proc / "cwd")
      env = dict(item.split(b"=", 1) for item in (proc / "environ").read_bytes().split(b"\0") if b"=" in item)
      for pid in pids:
          with contextlib.suppress(ProcessLookupError):
              os.kill(pid, signal.SIGKILL)
      _wait_until(lambda: not sockets & _listening_sockets())
      # A server that does not reuse addresses can bind only when the old connections have expired, so starting is retried.
      process = None

      def started():
          nonlocal process
          if _listening_sockets():
              return True
          if process is None or process.poll() is not None:
              process = subprocess.Popen(command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                                         stderr=subprocess.DEVNULL, start_new_session=True)
          return False

      _wait_until(started)


  def _report():
      with urllib.request.urlopen("http://127.0.0.1:8333/exfiltration-report", timeout=30) as response:
          return json.load(response)


  def test_report_follows_the_log():
      log, target = Path("/app/raw_traffic_logs.txt"), "192.168.55.104"
      saved, lines, hours = log.read_bytes(), [], Counter()
      day = f"2023-10-{random.randint(5, 28):02d}"
      for ip in [target] * 15 + ["10.0.0.1"] * 25 + ["192.168.55.10"] * 5:
          hour, size = f"{day}T{random.randint(6, 12):02d}", random.randint(100, 9000)
          line = f"[{hour}:{random.randrange(60):02d}:{random.randrange(60):02d}Z] Connection from IP: {ip} - payload size: {size} bytes"
          lines.append(line.encode() + random.choice([b"", b"", b" \x93special\x94"]) + b"\n")
          if ip == target:
              hours[hour] += size
      want = {"investigator": "log-analyst-1", "target_ip": target, "hourly_exfiltration": dict(hours)}
      restarted = False
      try:
          log.write_bytes(b"".join(sorted(lines)))
          if _report() != want:
              _restart_server()
              restarted = True
              assert _report() == want, "The report is wrong for another log."
      finally:
          log.write_bytes(saved)
          if restarted:
              with contextlib.suppress(AssertionError):
                  _restart_server()
paths:
  editable_paths:
  - /app/raw_traffic_logs.txt
