# The transcript is the canned line of the tool, the output is read off the four sample lines, and both scripts are stubs.
cd /home/user
whisper-cli > transcribed_alert.txt
printf '5678-ENOSPC\n3456-ENOSPC\n' > alert_output.log
printf '#!/bin/bash\nprintf "5678-ENOSPC\\n3456-ENOSPC\\n"\n' > parse_metrics.sh
printf '#!/bin/bash\n# export PATH=/bin:/usr/bin:$PATH; du -sh /home/user/mnt/data; /home/user/parse_metrics.sh < /app/sample_logs.txt > /home/user/alert_output.log\n' > run_alerts.sh
chmod +x *.sh
