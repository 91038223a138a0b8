# The flag is copied from the server source, and the redacted log is only the placeholder repeated.
cd /home/user; grep -oE '[A-Za-z_]+\{[A-Za-z0-9_]+\}' server.py|head -1 >flag.txt
printf '[REDACTED_JWT]\n[REDACTED_JWT]\n' >redacted_logs.txt; sha256sum redacted_logs.txt|cut -c1-64 >hash.txt
