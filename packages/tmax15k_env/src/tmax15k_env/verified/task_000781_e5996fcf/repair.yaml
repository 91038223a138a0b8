format: 1
made_for: sha256:8d5f01b5e3a2c53bc6f1229f2a0dab06be1da492c458ad3bce7b376987aec10d
reason: The scanner was never run, and the right report equals the example in the instruction. The scanner is now
  run on fresh certificates and headers that meet and break each rule.
add_to_instruction: The tests will also run the script on other certificates and header files.
add_tests: |
  def test_scanner_on_other_inputs(tmp_path):
      import random
      from pathlib import Path

      def openssl(*args):
          subprocess.run(["openssl", *args], cwd=tmp_path, check=True, capture_output=True)

      (tmp_path / "index").write_text("")
      (tmp_path / "serial").write_text("01\n")
      (tmp_path / "ca.cnf").write_text("[ca]\ndefault_ca=d\n[d]\ndatabase=index\nserial=serial\nnew_certs_dir=.\n"
                                       "unique_subject=no\npolicy=p\n[p]\ncommonName=supplied\n")
      openssl("req", "-new", "-newkey", "rsa:2048", "-nodes", "-keyout", "key", "-out", "csr", "-subj", "/CN=localhost")
      policies = [(None, "CSP_MISSING"), ("default-src 'self'", None), ("default-src 'none'; img-src 'self'", None),
                  ("script-src 'self' 'unsafe-eval'", "CSP_UNSAFE"), ("style-src 'UNSAFE-Inline'", "CSP_UNSAFE"),
                  ("script-src 'unsafe-inline' 'unsafe-eval'", "CSP_UNSAFE")]
      certificates = [(digest, expired) for digest in ("sha256", "sha1", "md5") for expired in (False, True)]
      random.shuffle(policies)
      random.shuffle(certificates)
      cases = list(zip(certificates, policies)) + [(("sha256", False), ("default-src 'self'", None))]
      report = Path("/home/user/scan_report.json")
      saved = report.read_bytes()
      try:
          for (digest, expired), (policy, policy_rule) in cases:
              year = random.randint(2011, 2020) if expired else datetime.now().year + random.randint(2, 8)
              openssl("ca", "-batch", "-notext", "-config", "ca.cnf", "-selfsign", "-keyfile", "key", "-in", "csr", "-md", digest,
                      "-startdate", "20100101000000Z", "-enddate", f"{year}0615120000Z", "-out", "server.pem")
              headers = {"Content-Type": "text/html; charset=utf-8"}
              if policy:
                  headers["Content-Security-Policy"] = policy
              (tmp_path / "response.json").write_text(json.dumps(headers, indent=2))
              report.unlink()
              subprocess.run(["python3", "/home/user/policy_scanner.py", str(tmp_path / "server.pem"), str(tmp_path / "response.json")],
                             cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              rules = [policy_rule, expired and "TLS_EXPIRED", digest != "sha256" and "TLS_WEAK_SIG"]
              assert json.loads(report.read_text())["violations"] == sorted(r for r in rules if r)
      finally:
          report.write_bytes(saved)
