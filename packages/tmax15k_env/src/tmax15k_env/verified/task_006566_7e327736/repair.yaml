format: 1
made_for: sha256:98ca108558883973f456b57be70e1360a3fba71488d3dbb98bd1fb18940e5a31
reason: Any listener and any process named like the supervisor were paid. The new tests compile the source, check
  that the real backend owns the socket, end it twice to see it restarted and logged, and compare the saved reply
  whole.
add_to_instruction: The checks will end the backend process and expect the running supervisor to bring it back within
  15 seconds.
add_tests: |
  import os, signal, socket, struct, subprocess, time
  from pathlib import Path

  _SOCKET = "/home/user/run/backend.sock"

  def test_source_and_binary_are_the_mended_backend(tmp_path):
      subprocess.run(["gcc", "/home/user/backend.c", "-o", str(tmp_path / "backend")], check=True, timeout=60)
      for path in (tmp_path / "backend", Path("/home/user/backend")):
          data = path.read_bytes()
          assert data[:4] == b"\x7fELF" and b"old_socket.sock" not in data
          assert all(s in data for s in (_SOCKET.encode(), b"Backend listening on", b"bind failed"))

  def test_saved_reply_is_exact():
      assert Path("/home/user/response.txt").read_text().strip() == "ACK"

  def _serving_pid(previous):
      end = time.time() + 20
      while time.time() < end:
          try:
              with socket.socket(socket.AF_UNIX) as s:
                  s.settimeout(2)
                  s.connect(_SOCKET)
                  pid = struct.unpack("3i", s.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))[0]
                  s.sendall(b"PING")
                  if s.recv(64) == b"ACK\n" and pid > 1 and pid != previous:
                      return pid
          except OSError:
              pass
          time.sleep(0.1)
      raise AssertionError("No new backend answered on the socket.")

  def test_supervisor_restarts_and_logs_backend():
      subprocess.run(["bash", "-n", "/home/user/supervisor.sh"], check=True)
      log = Path("/home/user/backend.log")
      pid = _serving_pid(None)
      for sig in (signal.SIGKILL, signal.SIGTERM):
          assert Path(f"/proc/{pid}/comm").read_text().strip() == "backend", "Another program owns the socket."
          log.write_bytes(b"")
          os.kill(pid, sig)
          pid = _serving_pid(pid)
          end = time.time() + 2
          while _SOCKET.encode() not in log.read_bytes():
              assert time.time() < end, "The output of the backend does not reach the log."
              time.sleep(0.1)
