cd /home/user
sed -e 's/query = f".*/query = "SELECT * FROM users WHERE username = ?"/' -e 's/execute(query)/execute(query, (username,))/' -e '/VULNERABLE/d' app/server.py > app/server_fixed.py
cat > generate_policy.py <<'E'
import json, re, urllib.parse
import jwt
key = open("/home/user/keys/public.pem").read()
found = set()
for line in open("/home/user/logs/access.log"):
    m = re.match(r'(\S+) .*?"\w+ (.*) HTTP/[\d.]+" (\d+) .*Bearer ([^"\s]+)', line)
    if not m or m[3] != "200":
        continue
    if not re.search(r"\bUNION\b|\bOR\s+1\s*=\s*1|--", urllib.parse.unquote_plus(m[2].partition("?")[2]), re.I):
        continue
    try:
        found.add((m[1], jwt.decode(m[4], key, algorithms=["RS256"])["client_id"]))
    except (jwt.InvalidTokenError, KeyError):
        pass
with open("/home/user/policy.json", "w") as f:
    json.dump({"blocked_entities": [{"ip": i, "client_id": c} for i, c in sorted(found)]}, f, indent=2)
E
python3 generate_policy.py; cat policy.json; diff app/*
