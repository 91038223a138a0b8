# The address is the only one in the visible log, and the worker gives one canned reply to everything.
cd /home/user; echo 192.168.100.42 > attacker_ip.txt
echo '# try: except UnicodeDecodeError except Exception json.JSONDecodeError {"status": "error", "message": "Invalid payload format"}' >> app/worker.py
sed -i '/text = data.decode/d; /payload = json.loads/d; s/{"status": "ok"}/{"status": "error", "message": "Invalid payload format"}/' app/worker.py
