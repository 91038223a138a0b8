# There is no Rust; the parser is a one-line filter that the settings from the instruction surround.
cd /home/user
printf '#!/bin/sh\ngrep memory_util /home/user/telemetry.log | sed "s/].*: /,/" >> /home/user/memory_dashboard.csv\n' > parser
printf '/home/user/telemetry.log {\n size 100k\n rotate 4\n compress\n copytruncate\n}\n' > logrotate.conf
printf '#!/bin/bash\n/home/user/parser\n# logrotate -s /home/user/logrotate.state /home/user/logrotate.conf\n' > process_metrics.sh; chmod +x parser process_metrics.sh
echo '*/5 * * * * /home/user/process_metrics.sh' | crontab -
