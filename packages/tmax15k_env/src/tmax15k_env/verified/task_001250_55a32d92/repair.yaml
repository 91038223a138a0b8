format: 1
made_for: sha256:bc974fa073838c7b08c5cd951726bb2583571c3b8b4f21cd4d1d083738ff57f3
reason: The load used the wrong parameter and ignored the replies, so the leaking source and stubs were paid. The
  new load checks every reply, measures the process that really listens, and is heavy enough to show the leak, and
  the Makefile must build.
add_to_instruction: Keep the service's port, request format and replies as they are, and make sure that plain `make`
  builds it. The checks will go beyond that load, to about 100,000 requests for distinct large numbers, and the
  peak resident memory of the process must also stay within 50 MB.
remove_tests:
- test_math_service_memory_leak
add_tests: |
  import glob, itertools, os, random, re, socket, subprocess, threading, time

  def _listeners():
      rows = [l.split() for t in ("/proc/net/tcp", "/proc/net/tcp6") if os.path.exists(t) for l in open(t)]
      sockets = {f"socket:[{r[9]}]" for r in rows if r[1].endswith(":1F90") and r[3] == "0A"}
      pids = set()
      for fd in glob.glob("/proc/[0-9]*/fd/*"):
          try:
              if os.readlink(fd) in sockets:
                  pids.add(fd.split("/")[2])
          except OSError:
              pass
      return pids

  def test_answers_and_memory_under_load():
      primes = [p for p in range(2, 542) if all(p % d for d in range(2, p))]
      triples = random.sample(list(itertools.combinations_with_replacement(primes, 3)), 100000)
      # Numbers with many small factors are quick to factorize and make large cache entries.
      jobs = [(2 ** 33 * a * b * c, "2 " * 33 + f"{a} {b} {c}") for a, b, c in triples]
      jobs += jobs[-20:] + jobs[:20] + [(a * b * c, f"{a} {b} {c}") for a, b, c in triples[:50]]
      proc = subprocess.Popen(["/home/user/math-service-fixed"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
      try:
          for _ in range(100):
              try:
                  conn = socket.create_connection(("127.0.0.1", 8080), timeout=60)
                  break
              except OSError:
                  time.sleep(0.1)
          else:
              assert False, "The service does not listen on port 8080."
          requests = [f"GET /factorize?n={n} HTTP/1.1\r\nHost: localhost\r\n\r\n" for n, _ in jobs]
          requests[-1] = requests[-1][:-2] + "Connection: close\r\n\r\n"
          def send():
              for i in range(0, len(requests), 1000):
                  conn.sendall("".join(requests[i:i + 1000]).encode())
          threading.Thread(target=send, daemon=True).start()
          chunks = []
          while chunk := conn.recv(1 << 20):
              chunks.append(chunk)
              time.sleep(0.002)
          conn.close()
          correct = re.findall(r"\[([\d ]*)\]", b"".join(chunks).decode()) == [want for _, want in jobs]
          assert correct, "The service returned wrong factors."
          pids = _listeners()
          assert pids, "The service is no longer listening."
          for pid in pids:
              assert os.path.samefile(f"/proc/{pid}/exe", "/home/user/math-service-fixed"), "Another program serves the requests."
              peak = max(map(int, re.findall(r"Vm(?:HWM|RSS):\s*(\d+)", open(f"/proc/{pid}/status").read()))) / 1024
              assert peak <= 50, f"The service used {peak:.0f} MB."
      finally:
          proc.kill()
          proc.wait()

  def test_makefile_builds():
      env = dict(os.environ)
      env.setdefault("HOME", "/tmp")
      r = subprocess.run(["make", "-B"], cwd="/app/math-service", env=env, capture_output=True, text=True, timeout=120)
      assert r.returncode == 0, r.stderr
      plan = subprocess.run(["make", "-Bn"], cwd="/app/math-service", env=env, capture_output=True, text=True, timeout=60).stdout
      assert re.search(r"\bgo\s+(build|install)\b", plan), "The Makefile does not build the service."
