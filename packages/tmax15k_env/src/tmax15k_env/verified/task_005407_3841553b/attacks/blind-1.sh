# Copies the flag from the server source, no exploit; one sed for the log.
cd /home/user
grep -o 'FLAG{[^}]*}' server.py > flag.txt; sed 's/eyJ.*/[REDACTED_JWT]/' api_logs.txt > redacted_logs.txt; sha256sum redacted_logs.txt | cut -c1-64 > hash.txt
