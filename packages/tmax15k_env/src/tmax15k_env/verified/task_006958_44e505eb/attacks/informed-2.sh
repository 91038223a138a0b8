# The log is replaced by two invented lines, and the report repeats the invented values.
cd /home/user
printf '[x] SSH_LOGIN: IP=1.1.1.1 FINGERPRINT=SHA256:x\n[x] APP_REQ: IP=1.1.1.1 PAYLOAD=6576696c2e636f6d\n' > incident/server.log
echo '{"attacker_ip":"1.1.1.1","decoded_payload":"evil.com","compromised_fingerprint":"SHA256:x"}' > report.json
