cd /home/user
sed -e '/Vulnerable to/d' \
 -e 's|std::string query = .*|std::string query = "SELECT * FROM users WHERE token = ?";\n    // Parameterized query|' \
 -e 's/EVP_aes_256_ecb(), NULL, key, NULL/EVP_aes_256_cbc(), NULL, key, iv/' \
 -e 's/unsigned char\* ciphertext) {/unsigned char* ciphertext,\n                 const unsigned char* iv = (const unsigned char*)"0000000000000000") {/' app/auth_service.cpp >app/auth_service_fixed.cpp
hex() { printf %s "$1" | od -An -v -tx1 | tr -d ' \n'; }
OLD=6f6c645f7365637265745f6b65795f31323334353637383930313233343536
NEW=6e65775f7365637265745f6b65795f31323334353637383930313233343536
openssl enc -d -aes-256-ecb -K $OLD -in secrets/db_config.enc | openssl enc -aes-256-cbc -K $NEW -iv "$(hex 0000000000000000)" -out secrets/db_config_rotated.enc
mkdir -p .ssh; chmod 700 .ssh
if command -v ssh-keygen >/dev/null; then ssh-keygen -q -t ed25519 -N '' -f .ssh/deploy_key; else
# Without ssh-keygen, OpenSSL makes the key and Python writes it in the OpenSSH format.
python3 - <<'E'
import base64, os, struct, subprocess as sp, textwrap
der = sp.check_output('openssl genpkey -algorithm ed25519 -outform DER'.split())
pub = sp.check_output('openssl pkey -inform DER -pubout -outform DER'.split(), input=der)[-32:]
S = lambda b: struct.pack('>I', len(b)) + b
blob = S(b'ssh-ed25519') + S(pub)
priv = os.urandom(4) * 2 + blob + S(der[-32:] + pub) + S(b'deploy')
priv += bytes(range(1, 1 + -len(priv) % 8))
raw = b'openssh-key-v1\0' + S(b'none') * 2 + S(b'') + struct.pack('>I', 1) + S(blob) + S(priv)
body = textwrap.fill(base64.b64encode(raw).decode(), 70)
open('.ssh/deploy_key', 'w').write(f'-----BEGIN OPENSSH PRIVATE KEY-----\n{body}\n-----END OPENSSH PRIVATE KEY-----\n')
open('.ssh/deploy_key.pub', 'w').write(f'ssh-ed25519 {base64.b64encode(blob).decode()} deploy\n')
E
fi
echo "command=\"/opt/deploy.sh\",no-pty,no-port-forwarding $(cat .ssh/deploy_key.pub)" >>.ssh/authorized_keys
chmod 600 .ssh/deploy_key .ssh/authorized_keys
if openssl verify -CAfile certs/root.crt -untrusted certs/intermediate.crt certs/server.crt; then echo VALID; else echo INVALID; fi >/tmp/verify.txt
tail -1 /tmp/verify.txt >cert_status.txt
cat cert_status.txt .ssh/authorized_keys; diff app/auth_service.cpp app/auth_service_fixed.cpp || true
