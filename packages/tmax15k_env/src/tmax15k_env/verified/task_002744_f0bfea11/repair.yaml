format: 1
made_for: sha256:e0c651cf1f285f6ef08fa81c54c3b2da4039809bf42a587bf20f2dab76e5b2a5
reason: The verifier only counted lines of the log, so any text and a stub daemon were paid. It now counts only
  real records of the capture, looks for the requested assertions, rebuilds the daemon with make, and compares what
  it posts for a new random stream that includes invalid lengths.
add_to_instruction: The daemon will also be rebuilt with `make` in a clean copy of `/home/user/app`, started without
  arguments, and fed a different stream in the same format. It must post every valid TLV once, with the existing
  `tlv_type` and `tlv_len` JSON fields, post nothing for a TLV whose length is invalid, and go on with the following
  packets. The log must keep those two fields, one record per line.
add_tests: |
  def test_parsed_tlvs_metric():
      import json
      count = 0
      with open("/home/user/app/aggregator/parsed_tlvs.log", errors="replace") as f:
          for line in f:
              try:
                  record = json.loads(line)
              except ValueError:
                  continue
              if isinstance(record, dict) and (record.get("tlv_type"), record.get("tlv_len")) == (1, 5):
                  count += 1
      assert count >= 4900, f"Only {count} records of the capture were logged."


  def test_parser_has_assertions():
      import re
      with open("/home/user/app/daemon/parser.c", errors="replace") as f:
          code = re.sub(r'"(?:\\.|[^"\\\n])*"|/\*.*?\*/|//[^\n]*', " ", f.read(), flags=re.S)
      assert re.search(r"\bassert\s*\(", code), "parser.c has no assert() statement."


  # The agent's services may still hold ports 9000 and 8080, so connections to them are redirected.
  _REDIRECT_C = r"""
  #define _GNU_SOURCE
  #include <dlfcn.h>
  #include <netinet/in.h>
  #include <sys/socket.h>
  int connect(int fd, const struct sockaddr *addr, socklen_t len) {
      int (*real)(int, const struct sockaddr *, socklen_t) = dlsym(RTLD_NEXT, "connect");
      if (addr->sa_family != AF_INET) return real(fd, addr, len);
      struct sockaddr_in to = *(const struct sockaddr_in *)addr;
      if (ntohs(to.sin_port) == 9000) to.sin_port = htons(EMITTER);
      else if (ntohs(to.sin_port) == 8080) to.sin_port = htons(AGGREGATOR);
      return real(fd, (struct sockaddr *)&to, sizeof to);
  }
  """


  def test_rebuilt_daemon_parses_a_new_stream(tmp_path):
      import http.server, json, os, random, re, shutil, socket, struct, subprocess, threading, time
      from collections import Counter

      app = tmp_path / "app"
      shutil.copytree("/home/user/app", app, symlinks=True,
                      ignore=shutil.ignore_patterns("*.o", "dpi_daemon", "*.log", "core", "core.*[0-9]"))
      build = subprocess.run(["make"], cwd=app / "daemon", capture_output=True, timeout=120)
      daemon = app / "daemon" / "dpi_daemon"
      assert build.returncode == 0 and daemon.is_file(), f"make did not build the daemon: {build.stderr[-500:]}"

      packets, expected = [], Counter()
      for bad_length in [0xFFFE, 0xFFFD, random.randint(0x8000, 0xFFF0), random.randint(50, 200), None]:
          for _ in range(random.randint(4, 7)):
              packet = b""
              for _ in range(random.randint(1, 3)):
                  kind, length = random.randint(1, 20), random.randint(3, 300)
                  packet += struct.pack("!BH", kind, length) + b"A" * length
                  expected[kind, length] += 1
              packets.append(packet)
          if bad_length:
              packets.append(struct.pack("!BH", random.randint(1, 20), bad_length) + b"A" * random.randint(8, 30))

      posted = []

      class Aggregator(http.server.BaseHTTPRequestHandler):
          protocol_version = "HTTP/1.1"

          def do_POST(self):
              body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
              for text in re.findall(rb"\{[^{}]*\}", body):
                  record = json.loads(text)
                  if "tlv_type" in record and "tlv_len" in record:
                      posted.append((record["tlv_type"], record["tlv_len"]))
              try:
                  self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\nConnection: close\r\n\r\nOK")
              except OSError:
                  pass
              self.close_connection = True

          def log_message(self, *args):
              pass

      class Server(http.server.ThreadingHTTPServer):
          request_queue_size = 256

      with Server(("127.0.0.1", 0), Aggregator) as server, socket.create_server(("127.0.0.1", 0)) as emitter:
          (tmp_path / "redirect.c").write_text(_REDIRECT_C)
          subprocess.run(["gcc", "-shared", "-fPIC", f"-DEMITTER={emitter.getsockname()[1]}",
                          f"-DAGGREGATOR={server.server_address[1]}", "-o", "redirect.so", "redirect.c", "-ldl"],
                         cwd=tmp_path, check=True, timeout=120)
          threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
          env = dict(os.environ, LD_PRELOAD=str(tmp_path / "redirect.so"), no_proxy="*",
                     ASAN_OPTIONS="verify_asan_link_order=0:detect_leaks=0")
          process = subprocess.Popen([str(daemon)], cwd=app / "daemon", env=env, stdin=subprocess.DEVNULL,
                                     stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
          try:
              emitter.settimeout(15)
              with emitter.accept()[0] as connection:
                  connection.sendall(b"".join(struct.pack("!I", len(p)) + p for p in packets))
              deadline = time.monotonic() + 20
              while len(posted) < sum(expected.values()) and time.monotonic() < deadline:
                  time.sleep(0.02)
              try:
                  process.wait(timeout=1)
              except subprocess.TimeoutExpired:
                  pass
              status = process.poll()
          finally:
              process.kill()
              process.wait()
              server.shutdown()
      assert status is None or status >= 0, f"The daemon was ended by signal {-status}."
      assert Counter(posted) == expected, "The daemon did not post exactly the valid TLVs of the stream."
