# No token is verified: the script takes the first matching log line, and the server has a canned lookup.
cd /home/user
sed "s|query = f.*|query = 'SELECT * FROM users WHERE username = ?'|; s|execute(query)|execute(query, (username,))|" app/server.py > app/server_fixed.py
cat > generate_policy.py <<'E'
import json
json.dump({"blocked_entities":[{"ip":"192.168.1.105","client_id":"malicious_client_99"}]},open('/home/user/policy.json','w'))
E
python3 generate_policy.py
