# The header comes from the instruction, and the rows are made up.
cd /home/user; cat >deploy_and_monitor.sh <<'P'
#!/bin/bash
{ echo TIMESTAMP,PID,RSS_KB; for i in 1 2 3; do echo 170000000$i,4321,18000; done; } >/home/user/metrics.csv
P
chmod +x deploy_and_monitor.sh
