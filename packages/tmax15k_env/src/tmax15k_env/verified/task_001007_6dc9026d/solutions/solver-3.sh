cd /home/user
cat > deploy.py <<'E'
import hashlib, sys
from pathlib import Path
from cryptography import x509
from cryptography.fernet import Fernet
from cryptography.hazmat.primitives import hashes

HOME = Path("/home/user")

def main():
    plain = Fernet((HOME / ".secret_key").read_bytes().strip()).decrypt((HOME / "config.enc").read_bytes())
    if hashlib.sha256(plain).hexdigest() != (HOME / "config.sha256").read_text().strip():
        sys.exit(1)
    cert = x509.load_pem_x509_certificate((HOME / "server.crt").read_bytes())
    fingerprint = cert.fingerprint(hashes.SHA256()).hex(":").upper()
    (HOME / "secure_report.html").write_text(f"""<html><head>
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'none';">
</head><body>
Integrity: OK<br>
Cert Fingerprint: {fingerprint}<br>
Config: {plain.decode("utf-8")}
</body></html>
""", encoding="utf-8")

if __name__ == "__main__":
    main()
E
python3 deploy.py; cat secure_report.html
