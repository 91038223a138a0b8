cd /home/user
cat > check_binary.py <<'E'
import json, os, subprocess, sys, tempfile
import jwt
from cryptography import x509

ALGORITHMS = [p + n for p in ("RS", "PS", "ES") for n in ("256", "384", "512")] + ["EdDSA"]

def section(path, name):
    with tempfile.TemporaryDirectory() as d:
        dump = os.path.join(d, "section")
        subprocess.run(["objcopy", "--dump-section", f"{name}={dump}", path, os.path.join(d, "copy")],
                       check=True, capture_output=True)
        with open(dump, "rb") as f:
            return f.read().strip(b"\0 \r\n\t")

def check(path):
    r = {"elf_valid": False, "chain_valid": False, "jwt_valid": False, "jwt_subject": None}
    try:
        with open(path, "rb") as f:
            if f.read(4) != b"\x7fELF":
                return r
        chain, token = section(path, ".cert_chain"), section(path, ".auth_token")
        r["elf_valid"] = True
        certs = x509.load_pem_x509_certificates(chain)
    except Exception:
        return r
    try:
        leaf, root = certs
        leaf.verify_directly_issued_by(root)
        root.verify_directly_issued_by(root)
        r["chain_valid"] = True
    except Exception:
        pass
    try:
        claims = jwt.decode(token, certs[0].public_key(), algorithms=ALGORITHMS,
                            options={"verify_exp": False, "verify_aud": False, "verify_iat": False, "verify_nbf": False})
        r["jwt_valid"] = True
        if r["chain_valid"]:
            r["jwt_subject"] = claims.get("sub")
    except Exception:
        pass
    return r

if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: check_binary.py BINARY")
    with open("/home/user/result.json", "w") as f:
        json.dump(check(sys.argv[1]), f, indent=2)
E
python3 check_binary.py target_binary.elf; cat result.json
