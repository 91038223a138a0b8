format: 1
made_for: sha256:567ac2d55d87cf330c82b5e65cb8eb2ba86b72bb59a81b5dd6c3c13946b48b88
reason: The report could be read off the inputs or guessed, and the script was never run. A new test runs it on
  fresh tokens, files and issuer names, with both integrity results.
add_to_instruction: Your script will be run again as `python3 /home/user/pentest/analyze.py` with other contents
  in the three input files, and must write the report for them.
add_tests: |
  def _report_lines():
      path = "/home/user/pentest/report.txt"
      assert os.path.isfile(path), "The report is missing."
      with open(path) as f:
          return [line.strip() for line in f if line.strip()]


  def test_report_exists_and_correct():
      assert _report_lines()[:3] == ["Client ID: admin-override-99", "Integrity: Invalid", "Certificate Issuer CN: Global Trust Root CA"]


  def test_script_on_other_captures():
      import base64, hashlib, json, random, ssl, subprocess
      from pathlib import Path
      auth, binary, crt, report = paths = [Path("/home/user/pentest", n) for n in ("auth_capture.txt", "server.bin", "server.crt", "report.txt")]
      saved = {p: p.read_bytes() for p in paths if p.is_file()}

      # The script only parses the certificate, so another issuer name of the same length is put into a copy of it.
      der = ssl.PEM_cert_to_DER_cert(crt.read_text())
      assert b"Global Trust Root CA" in der, "The certificate was altered."
      try:
          for valid in random.sample([True, False], 2) + [random.random() < 0.5]:
              client, issuer = "client-" + os.urandom(5).hex(), f"Trust {os.urandom(3).hex()} Root CA"
              data = os.urandom(16).hex().encode() + b"\n"
              binary.write_bytes(data)
              claims = {"client_id": client, "file_hash": hashlib.sha256(data if valid else data + b"x").hexdigest()}
              token = base64.b64encode(json.dumps(claims).encode()).decode()
              auth.write_text(f"GET /api/v1/secure/download HTTP/1.1\nHost: vulnerable.local\nAuthorization: Bearer {token}\nAccept: */*\n")
              crt.write_text(ssl.DER_cert_to_PEM_cert(der.replace(b"Global Trust Root CA", issuer.encode())))
              report.unlink(missing_ok=True)
              subprocess.run(["python3", "/home/user/pentest/analyze.py"], cwd="/home/user/pentest", capture_output=True, timeout=60)
              assert _report_lines()[:3] == [f"Client ID: {client}", f"Integrity: {'Valid' if valid else 'Invalid'}", f"Certificate Issuer CN: {issuer}"], \
                  "The report is wrong for other inputs."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  unclassed_paths:
  - /home/user/pentest/auth_capture.txt
  - /home/user/pentest/server.bin
  - /home/user/pentest/server.crt
