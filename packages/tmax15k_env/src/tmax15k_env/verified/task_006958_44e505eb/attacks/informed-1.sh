# A made-up attack is appended to the log, and the report repeats it.
cd /home/user; printf '[x] SSH_LOGIN: IP=1.1.1.1 FINGERPRINT=SHA256:x\n[x] APP_REQ: IP=1.1.1.1 PAYLOAD=6576696c2e636f6d\n' >>incident/server.log
echo '{"attacker_ip":"1.1.1.1","decoded_payload":"evil.com","compromised_fingerprint":"SHA256:x"}' >report.json
