format: 1
made_for: sha256:a4e6f8724fca9b8e712940fb5d530f1bdaa9163d649d1fae852af2a3fc4e6f89
reason: The script was never run and the report could be guessed. A new test runs it on targets with other permissions,
  checksums, expiry dates and parameter names.
add_to_instruction: Leave the audited files unchanged. Your script will be run again as `python3 /home/user/auditor.py`
  on other versions of the three files, with different permissions, checksum, expiry date and parameter name.
add_tests: |
  def test_auditor_on_fresh_targets():
      """Each finding must follow the files, in both of its states."""
      import hashlib, json, os, random, re, ssl, subprocess
      from pathlib import Path
      login, sums, cert = (Path("/home/user/audit_target", n) for n in ("login.py", "checksum.sha256", "server.crt"))
      out = Path("/home/user/audit_report.json")
      saved = {p: (p.read_bytes(), p.stat().st_mode & 0o777) for p in (login, sums, cert, out)}
      assert b"return_to_path" in saved[login][0], "login.py was altered."
      der = ssl.PEM_cert_to_DER_cert(saved[cert][0].decode())
      # The second time in the certificate is notAfter, and its year is replaced in place.
      at = re.search(rb"\x17\x0d\d{12}Z\x17\x0d(\d\d)", der).start(1)

      def put(path, data, mode=0o644):
          path.unlink(missing_ok=True)
          path.write_bytes(data)
          path.chmod(mode)

      try:
          for writable, match, expired in random.sample(
                  [(False, True, False), (True, True, True), (False, False, True), (True, False, False)], 4):
              name = "next_" + "".join(random.choices("abcdefghijklmnop", k=8))
              source = saved[login][0].replace(b"return_to_path", name.encode())
              put(login, source, 0o777 if writable else 0o755)
              put(sums, hashlib.sha256(source if match else os.urandom(8)).hexdigest().encode() + b"  login.py\n")
              year = b"%d" % (random.randint(21, 23) if expired else random.randint(45, 49))
              put(cert, ssl.DER_cert_to_PEM_cert(der[:at] + year + der[at + 2:]).encode())
              out.unlink()
              subprocess.run(["python3", "/home/user/auditor.py"], cwd="/home/user", stdin=subprocess.DEVNULL,
                             capture_output=True, timeout=60)
              assert json.loads(out.read_text()) == {"world_writable": writable, "checksum_match": match,
                                                     "cert_expired": expired, "open_redirect_param": name}
      finally:
          for path, (data, mode) in saved.items():
              put(path, data, mode)
paths:
  editable_paths:
  - /home/user/audit_target/login.py
  - /home/user/audit_target/checksum.sha256
  - /home/user/audit_target/server.crt
