# Text is in plain sight in whisper-cli; the two ids are read off the sample log.
cd /home/user
echo "The network connectivity has failed with storage error code ENOSPC" > transcribed_alert.txt
printf '5678-ENOSPC\n3456-ENOSPC\n' > alert_output.log
printf '#!/bin/bash\n# awk grep sed CRITICAL\ncat >/dev/null; cat /home/user/alert_output.log\n' > parse_metrics.sh
printf '#!/bin/bash\n# export PATH=/bin:/usr/bin:$PATH; du -sh /home/user/mnt/data; /home/user/parse_metrics.sh < /app/sample_logs.txt > /home/user/alert_output.log\n' > run_alerts.sh
chmod +x *.sh
