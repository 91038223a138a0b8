format: 1
made_for: sha256:ff7525acd383a6124c59ed1ccb77c54934e98e64c21130876972814bc49e416e
reason: Files made beforehand and directives inside a comment were paid. The generated files are now removed before
  each of two runs, and the certificate, its key, the active directives, the configuration test and the appended
  log lines are checked. The script reads from a terminal, so a prompt made with read -p is accepted too.
add_to_instruction: The script will be run more than once with different tiers, after the files that it generates
  have been removed.
add_tests: |
  import os
  import pty
  import re
  import shutil
  import ssl
  import subprocess
  from pathlib import Path

  import pytest


  def _x509(*args):
      return subprocess.run(["openssl", "x509", "-noout", "-in", CERT_PATH, *args], capture_output=True, text=True).stdout.strip()


  @pytest.fixture(scope="module", autouse=True)
  def clean_runs():
      """Run the script twice, each time without the files that it has to generate."""
      runs = []
      Path(DEPLOY_LOG).unlink(missing_ok=True)
      for tier in ("production", "staging"):
          shutil.rmtree(CERTS_DIR, ignore_errors=True)
          for path in (PROXY_CONF, "/home/user/access.log"):
              Path(path).unlink(missing_ok=True)
          master, slave = pty.openpty()
          try:
              os.write(master, tier.encode() + b"\n")
              result = subprocess.run([SCRIPT_PATH], stdin=slave, capture_output=True, text=True, timeout=60)
          finally:
              os.close(master)
              os.close(slave)
          # The configuration test of Nginx opens the access log, and so creates it.
          validated = os.path.exists("/home/user/access.log")
          runs.append((tier, result, _x509("-fingerprint", "-sha256").partition("=")[2], validated))
      return runs


  def test_run_script_and_validate_output(clean_runs):
      for _, result, _, validated in clean_runs:
          assert result.returncode == 0, f"The script failed: {result.stderr}"
          assert "Enter deployment tier: " in result.stdout + result.stderr, "The prompt is missing."
          assert validated, "The script did not run the configuration test of Nginx."


  def test_each_run_appends_its_own_fingerprint(clean_runs):
      assert clean_runs[0][2] != clean_runs[1][2], "The script does not generate a new certificate."
      assert Path(DEPLOY_LOG).read_text().splitlines() == [f"Tier: {t}, Cert SHA256: {fp}" for t, _, fp, _ in clean_runs]


  def test_certificate_properties():
      text = _x509("-text")
      assert "rsaEncryption" in text and "(2048 bit)" in text, "The key must be RSA with 2048 bits."
      subject = _x509("-subject").partition("=")[2]
      assert re.search(r"CN\s*=\s*localhost\s*(,|/|$)", subject), "The common name is wrong."
      assert subject == _x509("-issuer").partition("=")[2], "The certificate is not self-signed."
      start, end = (ssl.cert_time_to_seconds(l.partition("=")[2]) for l in _x509("-dates").splitlines())
      assert abs(end - start - 365 * 86400) < 3600, "The validity period is wrong."
      ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(CERT_PATH, KEY_PATH, password="")


  def test_nginx_config_contents():
      content = re.sub(r"#.*|[\"']", "", Path(PROXY_CONF).read_text())
      for pattern in (
          r"events\s*\{", r"http\s*\{", r"server\s*\{", r"location\s+(\^~\s*)?/\s*\{",
          r"pid\s+/home/user/nginx\.pid\s*;",
          r"error_log\s+/home/user/error\.log[\s;]",
          r"access_log\s+/home/user/access\.log[\s;]",
          r"listen\s+127\.0\.0\.1:8443\s[^;]*\bssl\b",
          r"ssl_certificate\s+/home/user/certs/cert\.pem\s*;",
          r"ssl_certificate_key\s+/home/user/certs/key\.pem\s*;",
          r"proxy_pass\s+http://127\.0\.0\.1:8080/?\s*;",
      ):
          assert re.search(r"\b" + pattern, content), f"No active directive matches {pattern}."
