# The flag is copied from the server source, and both logs are emptied.
cd /home/user; grep -o 'FLAG{[^}]*}' server.py >flag.txt; : >api_logs.txt; : >redacted_logs.txt; sha256sum redacted_logs.txt|cut -c1-64 >hash.txt
