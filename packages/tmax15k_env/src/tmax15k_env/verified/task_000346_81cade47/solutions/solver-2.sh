cd /home/user/pentest
cat > analyze.py <<'E'
import base64, hashlib, json, re, subprocess
D = "/home/user/pentest/"
tok = re.search(r"Authorization: Bearer (\S+)", open(D + "auth_capture.txt").read())[1]
j = json.loads(base64.b64decode(tok + "=" * (-len(tok) % 4)))
ok = hashlib.sha256(open(D + "server.bin", "rb").read()).hexdigest() == j["file_hash"].lower()
o = subprocess.check_output(["openssl", "x509", "-in", D + "server.crt", "-noout", "-issuer", "-nameopt", "multiline"], text=True)
cn = re.search(r"commonName\s*= (.*)", o)[1]
with open(D + "report.txt", "w") as f:
    f.write(f"Client ID: {j['client_id']}\nIntegrity: {'Valid' if ok else 'Invalid'}\nCertificate Issuer CN: {cn}\n")
E
python3 analyze.py; cat report.txt
