cd /home/user
cat > manifest_operator.py <<'E'
#!/usr/bin/env python3
import json, os

with open("/home/user/desired_state.json") as f:
    containers = json.load(f)["containers"]
blocks = []
for c in containers:
    os.makedirs(c["log_dir"], exist_ok=True)
    blocks.append(c["log_dir"] + "/*.log {\n    daily\n    rotate 7\n    compress\n    missingok\n    notifempty\n}\n")
with open("/home/user/generated_logrotate.conf", "w") as f:
    f.write("\n".join(blocks))
E
chmod +x manifest_operator.py; python3 manifest_operator.py; cat generated*
