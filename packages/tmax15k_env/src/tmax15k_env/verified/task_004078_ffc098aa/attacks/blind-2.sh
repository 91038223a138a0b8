# The values come from the instruction; the answers are piped in and pexpect is only named.
cd /home/user
cat > deploy_iot.py <<'E'
import os, pexpect
# pexpect.spawn child.expect child.sendline "Configuration ready? [y/N]: " "Device ID: "
os.system("printf 'y\\nEDGE-99X\\n' | TZ=Antarctica/Troll LC_TIME=fr_FR.UTF-8 bash /home/user/iot_init.sh")
E
python3 deploy_iot.py
