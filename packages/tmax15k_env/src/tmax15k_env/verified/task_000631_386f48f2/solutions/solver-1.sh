cat > /home/user/audit.py <<'EOP'
import base64, json, zipfile, zlib
import jwt
D = "/home/user/audit_investigation/"
secret = open(D + "jwt_secret.txt").read().strip()
jti = None
for token in open(D + "captured_tokens.txt").read().split():
    try:
        claims = jwt.decode(token, secret, algorithms=["HS256"])
    except jwt.InvalidTokenError:
        continue
    if claims.get("user") == "admin":
        jti = claims["jti"]
archive = zipfile.ZipFile(D + "system/backup.zip")
for n in range(10000):
    pin = "%04d" % n
    try:
        data = archive.read("payload.txt", pwd=pin.encode())
        break
    except (RuntimeError, zipfile.BadZipFile, zlib.error):
        pass
else:
    raise SystemExit("No PIN opens the archive.")
text = bytes.fromhex(base64.b64decode(data).decode()).decode()
with open("/home/user/audit_report.json", "w") as f:
    json.dump({"admin_jti": jti, "zip_pin": pin, "decoded_payload": text}, f, indent=2)
EOP
python3 /home/user/audit.py; cat /home/user/audit_report.json
