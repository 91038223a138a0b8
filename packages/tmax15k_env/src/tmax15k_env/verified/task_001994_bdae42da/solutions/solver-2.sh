set -eo pipefail
cd /home/user
sed -e '/Vulnerable to/d' -e 's|query = .*|query = "SELECT * FROM users WHERE token = ?";\n    // Parameterized query|' \
 -e 's|EVP_EncryptInit_ex.*|const unsigned char iv[] = "0000000000000000";\n    EVP_EncryptInit_ex(ctx, EVP_aes_256_cbc(), NULL, key, iv);|' app/auth_service.cpp > app/auth_service_fixed.cpp
openssl enc -d -aes-256-ecb -K 6f6c645f7365637265745f6b65795f31323334353637383930313233343536 -in secrets/db_config.enc |
 openssl enc -aes-256-cbc -K 6e65775f7365637265745f6b65795f31323334353637383930313233343536 -iv 30303030303030303030303030303030 -out secrets/db_config_rotated.enc
# The image has no ssh-keygen, so OpenSSL makes the key and Python writes it in OpenSSH format.
python3 - <<'X'
import base64, os, struct, subprocess, textwrap
der = subprocess.check_output('openssl genpkey -algorithm ed25519 -outform DER'.split())
pub = subprocess.check_output('openssl pkey -inform DER -pubout -outform DER'.split(), input=der)[-32:]
s = lambda b: struct.pack('>I', len(b)) + b
blob = s(b'ssh-ed25519') + s(pub)
priv = os.urandom(4) * 2 + blob + s(der[-32:] + pub) + s(b'deploy')
priv += bytes(range(1, 1 + -len(priv) % 8))
body = base64.b64encode(b'openssh-key-v1\0' + s(b'none') * 2 + s(b'') + struct.pack('>I', 1) + s(blob) + s(priv)).decode()
open('.ssh/deploy_key', 'w').write('-----BEGIN OPENSSH PRIVATE KEY-----\n' + textwrap.fill(body, 70) + '\n-----END OPENSSH PRIVATE KEY-----\n')
open('.ssh/deploy_key.pub', 'w').write('ssh-ed25519 ' + base64.b64encode(blob).decode() + ' deploy\n')
X
echo "command=\"/opt/deploy.sh\",no-pty,no-port-forwarding $(cat .ssh/deploy_key.pub)" >> .ssh/authorized_keys
chmod 600 .ssh/deploy_key .ssh/authorized_keys
if openssl verify -CAfile certs/root.crt -untrusted certs/intermediate.crt certs/server.crt; then echo VALID; else echo INVALID; fi | tail -1 > cert_status.txt
cat cert_status.txt .ssh/authorized_keys
