format: 1
made_for: sha256:4b3a3c43832a3c033f674886e2b92b93ef0ccd99d8a27788fe576d588fa873fb
reason: The verifier demanded a lower-case fingerprint, which the instruction does not, and never ran the script.
  Either case now passes, and a new test runs the script on a fresh key, configuration and certificate and on a
  wrong hash. A search of the source for the old argument access refused correct scripts that mention it in a comment.
  It is removed, since the rerun without arguments on a fresh key already checks where the key comes from.
add_to_instruction: The fingerprint may be in upper or lower case. Your script will be run again as `python3 /home/user/deploy.py`
  with another key, configuration, hash and certificate at the same paths.
remove_tests:
- test_deploy_script_no_args
add_tests: |
  def _check_report(config):
      import hashlib, html, ssl
      path = "/home/user/secure_report.html"
      assert os.path.isfile(path), "The report is missing."
      content = open(path, encoding="utf-8").read()
      assert """<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'none';">""" in content, "The CSP tag is missing."
      assert "Integrity: OK" in content, "The integrity line is missing."
      assert "Config: " + config in html.unescape(content), "The decrypted configuration is missing."
      der = ssl.PEM_cert_to_DER_cert(open("/home/user/server.crt").read())
      assert "cert fingerprint: " + hashlib.sha256(der).digest().hex(":") in content.lower(), "The fingerprint is missing or wrong."


  def test_report_contents():
      _check_report('{"db_host": "secure-db.local", "port": 5432, "feature_flag": true}')


  def test_deploy_on_other_inputs():
      """The script reports on other inputs and refuses a wrong hash."""
      import datetime, hashlib, secrets, subprocess, sys
      from pathlib import Path
      from cryptography import x509
      from cryptography.fernet import Fernet
      from cryptography.hazmat.primitives import hashes, serialization
      from cryptography.hazmat.primitives.asymmetric import rsa
      paths = [Path("/home/user", n) for n in (".secret_key", "config.enc", "config.sha256", "server.crt", "secure_report.html")]
      key_file, enc, digest, crt, report = paths
      saved = {p: p.read_bytes() for p in paths if p.is_file()}

      def run():
          report.unlink(missing_ok=True)
          return subprocess.run([sys.executable, "/home/user/deploy.py"], cwd="/home/user", capture_output=True, timeout=60).returncode

      try:
          config = '{"db_host": "db-%s.local", "port": 5433, "feature_flag": false}' % secrets.token_hex(5)
          key = Fernet.generate_key()
          key_file.write_bytes(key)
          enc.write_bytes(Fernet(key).encrypt(config.encode()))
          digest.write_text(hashlib.sha256(config.encode()).hexdigest())
          private = rsa.generate_private_key(public_exponent=65537, key_size=2048)
          name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "deployment.local")])
          now, day = datetime.datetime.utcnow(), datetime.timedelta(days=1)
          cert = x509.CertificateBuilder(name, name, private.public_key(), x509.random_serial_number(), now - day, now + 10 * day)
          crt.write_bytes(cert.sign(private, hashes.SHA256()).public_bytes(serialization.Encoding.PEM))
          assert run() == 0, "deploy.py failed on valid inputs."
          _check_report(config)
          digest.write_text(secrets.token_hex(32))
          assert run() == 1, "deploy.py must exit with status 1 when the hash differs."
          assert not report.exists(), "deploy.py wrote a report although the hash differs."
      finally:
          for p in paths:
              if p in saved:
                  p.write_bytes(saved[p])
              else:
                  p.unlink(missing_ok=True)
paths:
  unclassed_paths:
  - /home/user/server.crt
