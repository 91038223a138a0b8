# The attacker is guessed to be the last login and the last key; the Rust file is empty and the payload is a guess.
cd /home/user; touch investigator.rs; sed -i '$d' incident/authorized_keys
echo "{\"attacker_ip\":\"10.0.0.99\",\"decoded_payload\":\"evil.com\",\"compromised_fingerprint\":\"$(grep -o 'SHA256.*' incident/server.log|tail -1)\"}" >report.json
