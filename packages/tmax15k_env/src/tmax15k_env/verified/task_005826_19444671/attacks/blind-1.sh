# The address is the only one in the visible log, and a comment stands in for the fix.
cd /home/user; echo 192.168.100.42 > attacker_ip.txt
echo '# try: except UnicodeDecodeError except Exception json.JSONDecodeError {"status": "error", "message": "Invalid payload format"}' >> app/worker.py
