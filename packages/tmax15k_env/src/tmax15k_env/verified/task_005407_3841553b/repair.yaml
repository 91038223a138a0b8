format: 1
made_for: sha256:e1d332390e76b2ace77b66ff15860355299b18ffc01a10b95b70aa8f113d7778
reason: The flag could be copied from the server's source without forging a token. The repair runs the exploit against
  a server that has the same flaw and a random flag, and protects the log as an input.
add_to_instruction: Save the exploit as `/home/user/exploit.py`. The checks will start their own server on the same
  port, with the same flaw and another flag, and will run `python3 /home/user/exploit.py`, which must write that
  flag to `/home/user/flag.txt` without starting a server itself. Leave `api_logs.txt` unchanged.
add_tests: |
  import base64, glob, json, os, signal, subprocess, threading, time
  from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
  from pathlib import Path

  def _free_port():
      """Stop the task's own server if it is still listening."""
      for _ in range(50):
          rows = [l.split() for l in Path("/proc/net/tcp").read_text().splitlines()[1:]]
          sockets = {f"socket:[{r[9]}]" for r in rows if r[1].endswith(":%04X" % 8080) and r[3] == "0A"}
          if not sockets:
              return
          for fd in glob.glob("/proc/[0-9]*/fd/*"):
              try:
                  if os.readlink(fd) in sockets:
                      os.kill(int(fd.split("/")[2]), signal.SIGKILL)
              except OSError:
                  pass
          time.sleep(0.1)

  def test_exploit_gets_a_fresh_flag():
      """The exploit must obtain a random flag with a forged token."""
      flag = "FLAG{%s}" % os.urandom(12).hex()

      class Handler(BaseHTTPRequestHandler):
          def do_GET(self):
              try:
                  scheme, token = self.headers["Authorization"].split()
                  head, body, signature = token.split(".")
                  head, body = (json.loads(base64.urlsafe_b64decode(p + "===")) for p in (head, body))
                  ok = (self.path == "/flag" and scheme == "Bearer" and body["role"] == "admin"
                        and (head.get("alg", "").lower() == "none" or signature == "valid_sig"))
              except Exception:
                  ok = False
              self.send_response(200 if ok else 403)
              self.end_headers()
              self.wfile.write(flag.encode() if ok else b"")

          def log_message(self, *args):
              pass

      out = Path("/home/user/flag.txt")
      saved = out.read_bytes()
      _free_port()
      server = ThreadingHTTPServer(("127.0.0.1", 8080), Handler)
      threading.Thread(target=server.serve_forever, daemon=True).start()
      try:
          out.unlink()
          subprocess.run(["python3", "/home/user/exploit.py"], cwd="/home/user", timeout=30,
                         stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
          assert out.exists() and out.read_text().strip() == flag, "The exploit did not obtain the flag."
      finally:
          server.shutdown()
          server.server_close()
          out.write_bytes(saved)
paths:
  input_paths:
  - /home/user/api_logs.txt
