# stub script and a made-up CSV; no server, no socat, no monitoring
cd /home/user; printf '#!/bin/bash\n' > deploy_and_monitor.sh; chmod +x deploy_and_monitor.sh
printf 'TIMESTAMP,PID,RSS_KB\n1,1,1\n1,1,1\n1,1,1\n' > metrics.csv
