cd /home/user; mkdir -p vnc_logs
cat > vnc_monitor.py <<'EOF'
import logging
import socket
from logging.handlers import RotatingFileHandler

logger = logging.getLogger('vnc_logger')
logger.setLevel(logging.INFO)
if not logger.handlers:
    handler = RotatingFileHandler('/home/user/vnc_logs/monitor.log', maxBytes=60, backupCount=3)
    handler.setFormatter(logging.Formatter('%(asctime)s - VNC_STATUS - %(message)s'))
    logger.addHandler(handler)

if __name__ == '__main__':
    try:
        socket.create_connection(('127.0.0.1', 5900), timeout=2).close()
        logger.info('SUCCESS')
    except OSError:
        logger.info('FAILED')
EOF
for i in 1 2 3 4 5; do python3 vnc_monitor.py; done; grep . vnc_logs/*
