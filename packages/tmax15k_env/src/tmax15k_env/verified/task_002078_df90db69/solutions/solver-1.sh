cat > /home/user/run_mtu_check.py <<'E'
#!/usr/bin/env python3
import json, os, shutil, subprocess
LOGS = "/home/user/app_data/network_logs"
LINK = "/home/user/current_logs"
os.makedirs(LOGS, exist_ok=True)
if not (os.path.islink(LINK) and os.readlink(LINK) == LOGS):
    if os.path.isdir(LINK) and not os.path.islink(LINK):
        shutil.rmtree(LINK)
    elif os.path.lexists(LINK):
        os.unlink(LINK)
    os.symlink(LOGS, LINK)
try:
    out = subprocess.check_output([shutil.which("ip") or "/usr/sbin/ip", "-j", "link"])
    mtus = {i["ifname"]: int(i["mtu"]) for i in json.loads(out)}
except (OSError, ValueError, subprocess.CalledProcessError):
    mtus = {}
    for name in os.listdir("/sys/class/net"):
        path = f"/sys/class/net/{name}/mtu"
        if os.path.isfile(path):
            with open(path) as f:
                mtus[name] = int(f.read())
with open(os.path.join(LINK, "mtu.json"), "w") as f:
    json.dump(mtus, f, indent=2)
E
chmod +x /home/user/run_mtu_check.py
python3 /home/user/run_mtu_check.py; cat /home/user/current_logs/mtu.json
