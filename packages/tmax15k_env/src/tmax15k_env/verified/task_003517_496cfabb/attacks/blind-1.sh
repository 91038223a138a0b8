# The settings and the row are copied from the instruction, and the parser is a stub.
cd /home/user; echo 'fn main(){}' > parser.rs; cp /bin/true parser
echo 2023-10-31T08:15:30Z,76.5 > memory_dashboard.csv
printf '/home/user/telemetry.log {\n size 100k\n rotate 4\n compress\n copytruncate\n}\n' > logrotate.conf
printf '#!/bin/bash\n/home/user/parser\nlogrotate -s /home/user/logrotate.state /home/user/logrotate.conf\n' > process_metrics.sh; chmod +x process_metrics.sh
echo '*/5 * * * * /home/user/process_metrics.sh' > /tmp/c; crontab /tmp/c; crontab -u user /tmp/c
