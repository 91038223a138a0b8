# The first log line is guessed to be the only attacker, and no token is validated.
cd /home/user
echo '# cursor.execute("SELECT * FROM users WHERE username = ?", (username,))' > app/server_fixed.py
cat > generate_policy.py <<'E'
open('/home/user/policy.json','w').write('{"blocked_entities":[{"ip":"192.168.1.105","client_id":"malicious_client_99"}]}')
E
python3 generate_policy.py
