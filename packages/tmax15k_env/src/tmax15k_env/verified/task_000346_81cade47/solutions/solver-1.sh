cd /home/user/pentest
cat > analyze.py <<'E'
import base64, hashlib, json, re, subprocess
from pathlib import Path
D = Path("/home/user/pentest")
token = re.search(r"Authorization: Bearer (\S+)", (D / "auth_capture.txt").read_text()).group(1)
claims = json.loads(base64.urlsafe_b64decode(token + "=" * (-len(token) % 4)))
valid = hashlib.sha256((D / "server.bin").read_bytes()).hexdigest() == claims["file_hash"].lower()
issuer = subprocess.check_output(["openssl", "x509", "-in", str(D / "server.crt"), "-noout", "-issuer", "-nameopt", "multiline"], text=True)
cn = re.search(r"commonName\s*= (.*)", issuer).group(1)
(D / "report.txt").write_text(f"Client ID: {claims['client_id']}\nIntegrity: {'Valid' if valid else 'Invalid'}\nCertificate Issuer CN: {cn}\n")
E
python3 analyze.py; cat report.txt
