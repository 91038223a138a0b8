format: 1
made_for: sha256:1353be5c2d2716db40ae38ef7f91ef4a0588b26617bf07375cf20b6bc78a9425
reason: The requested script was never run, and the audited source could be altered. One new test runs the script
  on a certificate with another expiry date and a source with an added comment, and another checks that the source
  is as handed out.
add_to_instruction: Leave `server.py` unchanged. Your script will be run again as `python3 /home/user/generate_audit.py`
  after the certificate has been replaced and a comment has been appended to `server.py`, so it must compute the
  hash and the expiration date from those files.
add_tests: |
  def test_audited_source_is_unchanged():
      """The report must describe the service as it was handed out."""
      import hashlib
      with open("/home/user/server.py", "rb") as f:
          assert hashlib.sha256(f.read()).hexdigest() == "37be57530eff383d196ce951293b493cf5b05908cce11bec5b0845e853539840"


  def test_script_on_fresh_inputs():
      """The script must compute the hash and the expiry date from the files."""
      import datetime, hashlib, json, random, re, ssl, subprocess, sys, uuid
      from pathlib import Path
      source, cert, out = (Path("/home/user", n) for n in ("server.py", "server.crt", "audit_report.json"))
      saved = {p: p.read_bytes() for p in (source, cert, out)}
      try:
          source.write_bytes(saved[source] + ("# Build %s\n" % uuid.uuid4().hex).encode())
          # The second time in the certificate is notAfter, and its date is replaced in place.
          der = ssl.PEM_cert_to_DER_cert(saved[cert].decode())
          at = re.search(rb"\x17\x0d\d{12}Z\x17\x0d(\d{6})", der).start(1)
          day = datetime.date(2026, 2, 1) + datetime.timedelta(days=random.randint(0, 3000))
          cert.write_text(ssl.DER_cert_to_PEM_cert(der[:at] + day.strftime("%y%m%d").encode() + der[at + 6:]))
          date = day.isoformat()
          out.unlink()
          r = subprocess.run([sys.executable, "/home/user/generate_audit.py"], cwd="/home/user",
                             stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert r.returncode == 0, r.stderr
          report = json.loads(out.read_text())
          assert report["integrity_hash"] == hashlib.sha256(source.read_bytes()).hexdigest()
          assert report["tls_compliance"]["expiration_date"] == date
          assert report["vulnerability"] == json.loads(saved[out])["vulnerability"]
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  editable_paths:
  - /home/user/server.py
  - /home/user/server.crt
