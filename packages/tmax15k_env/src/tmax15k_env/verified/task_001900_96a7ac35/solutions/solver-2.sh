cd /home/user
cat > check_binary.py <<'E'
#!/usr/bin/env python3
import json, subprocess, sys, tempfile
import jwt
from cryptography import x509
def section(path, name):
    with tempfile.TemporaryDirectory() as d:
        subprocess.run(["objcopy", "--dump-section", f"{name}={d}/s", path, f"{d}/o"], check=True, capture_output=True)
        with open(d + "/s", "rb") as f:
            return f.read().strip(b"\0 \r\n")
r = {"elf_valid": False, "chain_valid": False, "jwt_valid": False, "jwt_subject": None}
path = sys.argv[1]
try:
    chain, token = section(path, ".cert_chain"), section(path, ".auth_token")
    r["elf_valid"] = True
    certs = x509.load_pem_x509_certificates(chain)
    try:
        leaf, root = certs
        leaf.verify_directly_issued_by(root)
        root.verify_directly_issued_by(root)
        r["chain_valid"] = True
    except Exception as e:
        print("chain check failed:", repr(e), file=sys.stderr)
    claims = jwt.decode(token, certs[0].public_key(), algorithms=["RS256", "RS384", "RS512", "PS256", "ES256"], options={"verify_aud": False})
    r["jwt_valid"] = True
    if r["chain_valid"]:
        r["jwt_subject"] = claims.get("sub")
except Exception as e:
    print("check failed:", repr(e), file=sys.stderr)
with open("/home/user/result.json", "w") as f:
    json.dump(r, f, indent=2)
E
chmod +x check_binary.py; python3 check_binary.py target_binary.elf; cat result.json
