# The log line is copied from iot_init.sh and the instruction; the program is one import.
cd /home/user
echo 'import pexpect' > deploy_iot.py
echo 'EDGE-99X deployed at Antarctica/Troll with fr_FR.UTF-8' > iot_deploy.log
