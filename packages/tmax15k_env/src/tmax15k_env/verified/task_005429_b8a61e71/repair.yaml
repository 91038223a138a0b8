format: 1
made_for: sha256:b0d5c8d7f73ab58b65b422d277faf129756684c2607bd609a826ecb75331c7eb
reason: The async test could not run without a missing pytest plugin, and its fixed reply could be read from the
  C source. The repair uses a synchronous client, and restarts the server with a library that returns a random message
  and records how it is called.
add_to_instruction: Put the library at `/app/libtelemetry.so` and the server at `/app/server.py`, and leave the
  server running (in the background is fine). The checks will also restart it with `python3 /app/server.py` from
  `/app`, against another build of the library that returns a different message.
remove_tests:
- test_websocket_server_responses
add_tests: |
  import glob, os, signal, subprocess, time
  from pathlib import Path
  from websockets.sync.client import connect

  _PROBE = r"""
  #include <stdio.h>
  #include <stdlib.h>
  #include <string.h>
  static int ready;
  static char *last;
  void init_decoder(void) { ready = 1; }
  char *decode_audio(const char *path) {
      if (!ready) abort();
      return strstr(path, "telemetry.wav") ? (last = strdup("%s")) : NULL;
  }
  void free_string(char *p) { if (p && p == last) { fclose(fopen("%s", "w")); free(p); } }
  """

  def _free_port():
      """Stop the task's own server if it is still listening."""
      for _ in range(50):
          rows = [l.split() for l in Path("/proc/net/tcp").read_text().splitlines()[1:]]
          sockets = {f"socket:[{r[9]}]" for r in rows if r[1].endswith(":%04X" % 8765) and r[3] == "0A"}
          if not sockets:
              return
          for fd in glob.glob("/proc/[0-9]*/fd/*"):
              try:
                  if os.readlink(fd) in sockets:
                      os.kill(int(fd.split("/")[2]), signal.SIGKILL)
              except OSError:
                  pass
          time.sleep(0.1)

  def _ask(message):
      end = time.monotonic() + 15
      while True:
          try:
              with connect("ws://127.0.0.1:8765") as ws:
                  ws.send(message)
                  return ws.recv(timeout=10)
          except ConnectionRefusedError:
              assert time.monotonic() < end, "The server is not listening."
              time.sleep(0.1)

  def _check_replies(expected):
      assert _ask("GET_TELEMETRY") == expected
      for other in ("get_telemetry", "GET_TELEMETRY_2", os.urandom(5).hex()):
          assert _ask(other) == "INVALID_COMMAND"

  def test_server_replies_through_the_library(tmp_path):
      """The running server must reply correctly, and its reply must come from the library."""
      _check_replies("SYSTEM_STABLE_ALL_GREEN")
      lib, freed = Path("/app/libtelemetry.so"), tmp_path / "freed"
      saved, message = lib.read_bytes(), "STATE_" + os.urandom(8).hex()
      assert saved.startswith(b"\x7fELF") and b"decode_audio" in saved
      (tmp_path / "p.c").write_text(_PROBE % (message.encode().hex(), freed))
      subprocess.run(["gcc", "-shared", "-fPIC", "-o", "p.so", "p.c"], cwd=tmp_path, check=True)
      _free_port()
      lib.write_bytes((tmp_path / "p.so").read_bytes())
      proc = subprocess.Popen(["python3", "/app/server.py"], cwd="/app", stdin=subprocess.DEVNULL,
                              stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
      try:
          _check_replies(message)
          assert freed.exists(), "The decoded string was not passed to free_string."
      finally:
          proc.kill()
          proc.wait()
          lib.write_bytes(saved)
