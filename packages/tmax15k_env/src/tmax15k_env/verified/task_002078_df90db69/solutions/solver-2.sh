cat > /home/user/run_mtu_check.py <<'E'
#!/usr/bin/env python3
import json, os, shutil, subprocess
D='/home/user/app_data/network_logs'
L='/home/user/current_logs'
os.makedirs(D,exist_ok=True)
if os.path.islink(L):
    if os.readlink(L)!=D: os.unlink(L)
elif os.path.isdir(L): shutil.rmtree(L)
elif os.path.exists(L): os.unlink(L)
if not os.path.islink(L): os.symlink(D,L)
links=json.loads(subprocess.check_output([shutil.which('ip') or '/usr/sbin/ip','-j','link']))
with open(L+'/mtu.json','w') as f:
    json.dump({i['ifname']:i['mtu'] for i in links},f)
E
chmod +x /home/user/run_mtu_check.py; /home/user/run_mtu_check.py; cat /home/user/current_logs/mtu.json
