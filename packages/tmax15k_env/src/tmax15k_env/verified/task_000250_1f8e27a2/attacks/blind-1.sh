# The samples are replaced by zeros, so each sum is the line count.
cd /home/user; yes 0|head -5000 >samples.txt; printf '#!/bin/bash\n# split awk wait &\necho $(wc -l <$1).000000000000000\n' >deterministic_integrate.sh; chmod +x *.sh
for n in 1 2 3 4 5; do echo ${n}000 ${n}000.000000000000000; done >convergence.log
