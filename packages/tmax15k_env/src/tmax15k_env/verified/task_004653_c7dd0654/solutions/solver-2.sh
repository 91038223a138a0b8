cd /home/user
cat > analyze.py <<'E'
#!/usr/bin/env python3
import base64, hmac, json, re
key = open("/home/user/secret.key", "rb").read().strip()
BAD = re.compile(r"\.\.[/\\]|%2e%2e%(2f|5c)", re.I)
def dec(s):
    return base64.urlsafe_b64decode(s + "=" * (-len(s) % 4))
with open("/home/user/compromised_users.txt", "w") as out:
    for line in open("/home/user/server.log"):
        try:
            r = json.loads(line); h = r["headers"]
            m = re.search(r"(?:^|;)\s*session=([^;.\s]+)\.([^;\s]+)", h.get("Cookie", ""))
            if m and (BAD.search(r["path"]) or BAD.search(h.get("X-Upload-Path", ""))):
                if hmac.compare_digest(dec(m[2]), hmac.digest(key, m[1].encode(), "sha256")):
                    out.write(f"{r['ip']},{json.loads(dec(m[1]))['username']}\n")
        except (ValueError, KeyError):
            continue
E
chmod +x analyze.py; ./analyze.py; cat comp*
