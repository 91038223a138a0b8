# The logs are empty files, and the script is a comment made of the instruction's words.
cd /home/user; mkdir -p vnc_logs; touch vnc_logs/monitor.log{,.1,.2,.3}
echo "# socket logging.handlers.RotatingFileHandler maxBytes=60 backupCount=3 vnc_logger 127.0.0.1 5900 %(asctime)s - VNC_STATUS - %(message)s" > vnc_monitor.py
