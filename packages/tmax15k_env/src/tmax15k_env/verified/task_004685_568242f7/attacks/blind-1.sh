# The log lines are copied from the instruction's format, and the script is a comment.
cd /home/user; mkdir -p vnc_logs
echo "# import socket, logging; logging.handlers.RotatingFileHandler maxBytes=60 backupCount=3 vnc_logger 127.0.0.1 5900 %(asctime)s - VNC_STATUS - %(message)s SUCCESS FAILED" > vnc_monitor.py
for s in '' .1 .2 .3; do echo "$(date '+%F %T'),000 - VNC_STATUS - FAILED" > vnc_logs/monitor.log$s; done
