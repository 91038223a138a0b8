format: 1
made_for: sha256:648f78963d68ad7710456c92844221ead42152068213c7a46f50685a722e5f29
reason: A server that truthfully reported running as root was refused, and one that alerted on every request was
  paid. The test now sends random harmless and evasive tokens, compares the new log lines in full, and expects the
  audit line that fits the user of the server.
add_tests: |
  def _listening_pids(port):
      import contextlib, glob, os
      sockets = set()
      for table in glob.glob("/proc/net/tcp*"):
          with open(table) as f:
              sockets |= {"socket:[%s]" % c[9] for c in map(str.split, f)
                          if c[1].endswith(":%04X" % port) and c[3] == "0A"}
      pids = set()
      for link in glob.glob("/proc/[0-9]*/fd/*"):
          with contextlib.suppress(OSError):
              if os.readlink(link) in sockets:
                  pids.add(int(link.split("/")[2]))
      return pids


  def test_honeypot_service():
      """Only evasive tokens may be logged, each with an audit line that fits the server's user."""
      import base64, contextlib, hashlib, http.client, json, os, random, re, ssl, time
      from pathlib import Path
      logs = Path("/home/user/security_logs.txt"), Path("/home/user/privesc_audit.log")
      read = lambda p: [s.strip() for s in p.read_text().splitlines() if s.strip()] if p.exists() else []
      encode = lambda d: base64.urlsafe_b64encode(json.dumps(d).encode()).decode().rstrip("=")
      before, alerts = [len(read(p)) for p in logs], []
      cases = [("none", "admin"), ("NoNe", "admin"), ("HS256", "admin"), ("none", "user"), ("HS256", "guest")]
      for alg, role in random.sample(cases, 5) + [("None", "admin")]:
          token = "%s.%s.%s" % (encode({"alg": alg, "typ": "JWT"}),
                                encode({"user": os.urandom(random.randint(3, 8)).hex(), "role": role}),
                                os.urandom(16).hex() if alg == "HS256" else "")
          conn = http.client.HTTPSConnection("127.0.0.1", 9090, timeout=10, context=ssl._create_unverified_context())
          with contextlib.closing(conn):
              conn.request("POST", "/auth", headers={"Authorization": "Bearer " + token})
              response = conn.getresponse()
              if alg.lower() == "none" and role == "admin":
                  assert response.status == 200 and json.loads(response.read()).get("status") == "logged"
                  alerts.append("ALERT: Evasion attempt detected | Hash: %s | Escaping to role: admin"
                                % hashlib.sha256(token.encode()).hexdigest())
      deadline = time.time() + 5
      while True:
          security, audit = (read(p)[n:] for p, n in zip(logs, before))
          if min(len(security), len(audit)) >= len(alerts) or time.time() > deadline:
              break
          time.sleep(0.05)
      assert sorted(security) == sorted(alerts)
      lines = {True: "CRITICAL: running as root", False: "SAFE: running as unprivileged user"}
      allowed = {lines[re.search(r"Uid:\s+\d+\s+(\d+)", Path("/proc/%d/status" % pid).read_text())[1] == "0"]
                 for pid in _listening_pids(9090)} or set(lines.values())
      assert len(audit) == len(alerts) and set(audit) <= allowed
