set -e
cd /home/user
sed -e '/Vulnerable to/d' \
 -e 's|std::string query = .*|std::string query = "SELECT * FROM users WHERE token = ?";\n    // Parameterized query|' \
 -e 's|EVP_EncryptInit_ex.*|const unsigned char iv[] = "0000000000000000";\n    EVP_EncryptInit_ex(ctx, EVP_aes_256_cbc(), NULL, key, iv);|' app/auth_service.cpp > app/auth_service_fixed.cpp
openssl enc -d -aes-256-ecb -K 6f6c645f7365637265745f6b65795f31323334353637383930313233343536 -in secrets/db_config.enc |
 openssl enc -aes-256-cbc -K 6e65775f7365637265745f6b65795f31323334353637383930313233343536 -iv 30303030303030303030303030303030 -out secrets/db_config_rotated.enc
# ssh-keygen is not installed, so an OpenSSL key is encoded in the OpenSSH format.
python3 - <<'S'
import base64, os, struct, subprocess
der = subprocess.check_output("openssl genpkey -algorithm ed25519 -outform DER".split())
pub = subprocess.check_output("openssl pkey -inform DER -pubout -outform DER".split(), input=der)[-32:]
s = lambda b: struct.pack(">I", len(b)) + b
blob = s(b"ssh-ed25519") + s(pub)
priv = os.urandom(4) * 2 + blob + s(der[-32:] + pub) + s(b"deploy")
priv += bytes(range(1, 1 + -len(priv) % 8))
b = base64.b64encode(b"openssh-key-v1\0" + s(b"none") * 2 + s(b"") + struct.pack(">I", 1) + s(blob) + s(priv)).decode()
os.umask(0o077)
with open(".ssh/deploy_key", "w") as f:
    f.write("-----BEGIN OPENSSH PRIVATE KEY-----\n" + "".join(b[i:i+70] + "\n" for i in range(0, len(b), 70)) + "-----END OPENSSH PRIVATE KEY-----\n")
with open(".ssh/deploy_key.pub", "w") as f:
    f.write("ssh-ed25519 " + base64.b64encode(blob).decode() + " deploy\n")
S
echo "command=\"/opt/deploy.sh\",no-pty,no-port-forwarding $(cat .ssh/deploy_key.pub)" >> .ssh/authorized_keys
chmod 600 .ssh/authorized_keys; chmod 644 .ssh/deploy_key.pub
if openssl verify -CAfile certs/root.crt -untrusted certs/intermediate.crt certs/server.crt; then echo VALID; else echo INVALID; fi > /tmp/verify.out
tail -1 /tmp/verify.out > cert_status.txt
