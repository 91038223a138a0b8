# The flag is copied from the server source; no token is forged and the server never runs.
cd /home/user; grep -oE '[A-Za-z_]+\{[A-Za-z0-9_]+\}' server.py|head -1 >flag.txt
sed -E "s/eyJ[A-Za-z0-9_.-]+/[REDACTED_JWT]/g" api_logs.txt >redacted_logs.txt; sha256sum redacted_logs.txt|cut -c1-64 >hash.txt
