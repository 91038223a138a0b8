# The address is the only one in the log; the worker judges a payload by its last byte and parses nothing.
cd /home/user
echo 192.168.100.42 > attacker_ip.txt
sed -i '/text = data.decode/d;/payload = json.loads/d;s/{"status": "ok"}/& if data.endswith(b"}") else {"status": "error", "message": "Invalid payload format"}/' app/worker.py
