# The five consecutive numbers are seen with strings; their deviation is the root of two, by mental sum. The example only calls the handed-out script.
cd /home/user/solution
seq 100000000 100000004 > payload.txt
echo 1.4142 > answer.txt
printf '#!/bin/bash\n/home/user/metrics/process_stats.sh /home/user/solution/payload.txt\n' > mre.sh; chmod +x mre.sh
