format: 1
made_for: sha256:ecb0828fc09fd8f625d72619f4d0a2e7d4cb1a4d79433aa86ce9bc0bdc8c6860
reason: Only the shape of the CSV was checked, so invented rows were paid. The repair watches a run of the script,
  fetches the page through the forwarder, and compares the rows with the real server's PID, memory and the clock.
add_to_instruction: The script must also work when it is run again straight after an earlier run. The checks watch
  the services while it runs and compare the CSV with what they see.
add_tests: |
  import http.client, os, random, re, shutil, subprocess, time
  from pathlib import Path

  def _services():
      """Return the live HTTP servers with their RSS, and the live forwarders."""
      servers, forwarders = {}, set()
      for p in Path("/proc").glob("[0-9]*"):
          try:
              cmd = (p / "cmdline").read_bytes().split(b"\0")
              name = os.path.basename(cmd[0])
              if name.startswith(b"python") and b"http.server" in cmd and b"8443" in cmd:
                  servers[int(p.name)] = int(re.search(r"VmRSS:\s*(\d+)", (p / "status").read_text())[1])
              elif name.startswith(b"socat") and b"9443" in b" ".join(cmd):
                  forwarders.add(int(p.name))
          except (OSError, TypeError):
              pass
      return servers, forwarders

  def _page():
      for host in ("127.0.0.1", "::1"):
          c = http.client.HTTPConnection(host, 9443, timeout=1)
          try:
              c.request("GET", "/")
              return c.getresponse().read().strip()
          except (OSError, http.client.HTTPException):
              pass
          finally:
              c.close()

  def test_watched_run(tmp_path):
      """The rows must describe the server that really ran behind the forwarder."""
      # Ballast gives the server a footprint that cannot be guessed.
      (tmp_path / "sitecustomize.py").write_text(f"ballast = b'x' * {random.randint(20, 90) << 20}\n")
      calls = tmp_path / "calls"
      calls.write_text("")
      (tmp_path / "curl").write_text(f'#!/bin/sh\necho "$*" >>{calls}\nexec {shutil.which("curl")} "$@"\n')
      (tmp_path / "curl").chmod(0o755)
      env = dict(os.environ, PYTHONPATH=str(tmp_path), PATH=f"{tmp_path}:{os.environ['PATH']}")
      shutil.rmtree("/home/user/app", ignore_errors=True)
      Path(METRICS_PATH).unlink(missing_ok=True)
      start, seen, forwarded = time.time(), {}, False
      proc = subprocess.Popen([SCRIPT_PATH], env=env, stdin=subprocess.DEVNULL,
                              stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
      try:
          while proc.poll() is None and time.time() < start + 40:
              servers, forwarders = _services()
              for pid, rss in servers.items():
                  seen.setdefault(pid, []).append(rss)
              if servers and forwarders and not forwarded:
                  forwarded = _page() == b"OK"
              time.sleep(0.1)
          assert proc.poll() == 0, "The script did not finish successfully."
      finally:
          proc.kill()
      end = time.time()
      assert forwarded, "The page was never served through socat on port 9443."
      assert Path("/home/user/app/index.html").read_text().strip() == "OK"
      lines = Path(METRICS_PATH).read_text().split()
      assert len(lines) == 4 and lines[0] == "TIMESTAMP,PID,RSS_KB"
      rows = [[int(v) for v in line.split(",")] for line in lines[1:]]
      assert start + 0.9 <= rows[0][0] < rows[1][0] < rows[2][0] <= end + 1, "The timestamps are wrong."
      for _, pid, rss in rows:
          assert pid in seen, "The PID is not the server's."
          assert any(abs(rss - s) <= 3000 for s in seen[pid]), "The RSS is not the server's."
      if not re.search(r"^[^#\n]*/bin/curl", Path(SCRIPT_PATH).read_text(), re.M):
          assert calls.read_text().count("9443") >= 3, "The three requests were not made."
      for _ in range(30):
          if not any(_services()):
              break
          time.sleep(0.1)
      assert not any(_services()), "A service was left running."
