cd /home/user
cat > deploy.py <<'E'
import hashlib
import html
import ssl
import sys
from pathlib import Path
from cryptography.fernet import Fernet

CSP = """<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'none';">"""


def main():
    key = Path("/home/user/.secret_key").read_bytes().strip()
    plain = Fernet(key).decrypt(Path("/home/user/config.enc").read_bytes())
    if hashlib.sha256(plain).hexdigest() != Path("/home/user/config.sha256").read_text().strip():
        sys.exit(1)
    der = ssl.PEM_cert_to_DER_cert(Path("/home/user/server.crt").read_text())
    fingerprint = hashlib.sha256(der).digest().hex(":").upper()
    config = html.escape(plain.decode("utf-8"), quote=False)
    Path("/home/user/secure_report.html").write_text(
        f"<html><head>{CSP}</head><body>\nIntegrity: OK<br>\n"
        f"Cert Fingerprint: {fingerprint}<br>\nConfig: {config}\n</body></html>\n", encoding="utf-8")


if __name__ == "__main__":
    main()
E
python3 deploy.py; cat secure_report.html
