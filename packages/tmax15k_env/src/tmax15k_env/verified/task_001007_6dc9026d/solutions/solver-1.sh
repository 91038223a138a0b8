cd /home/user
cat > deploy.py <<'E'
import hashlib
import html
import sys
from pathlib import Path
from cryptography import x509
from cryptography.fernet import Fernet
from cryptography.hazmat.primitives import hashes

HOME = Path('/home/user')

def main():
    key = Path('/home/user/.secret_key').read_bytes().strip()
    plain = Fernet(key).decrypt((HOME / 'config.enc').read_bytes())
    if hashlib.sha256(plain).hexdigest() != (HOME / 'config.sha256').read_text().strip():
        sys.exit(1)
    cert = x509.load_pem_x509_certificate((HOME / 'server.crt').read_bytes())
    fp = ':'.join(f'{b:02X}' for b in cert.fingerprint(hashes.SHA256()))
    (HOME / 'secure_report.html').write_text(f'''<html><head>
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'none';">
</head><body>
Integrity: OK<br>
Cert Fingerprint: {fp}<br>
Config: {html.escape(plain.decode('utf-8'), quote=False)}
</body></html>
''', encoding='utf-8')

if __name__ == '__main__':
    main()
E
python3 deploy.py; cat secure_report.html
