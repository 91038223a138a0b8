cd /home/user
cat > deploy_iot.py <<'E'
import os
import sys

import pexpect

env = dict(os.environ, TZ="Antarctica/Troll", LC_TIME="fr_FR.UTF-8")
child = pexpect.spawn("/bin/bash", ["/home/user/iot_init.sh"], env=env, encoding="utf-8", timeout=10)
child.expect_exact("Configuration ready? [y/N]: ")
child.sendline("y")
child.expect_exact("Device ID: ")
child.sendline("EDGE-99X")
child.expect(pexpect.EOF)
child.close()
sys.exit(0 if child.exitstatus == 0 else 1)
E
python3 deploy_iot.py; echo $?; cat iot_deploy.log
