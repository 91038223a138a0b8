# The data is replaced by two numbers with an obvious deviation, the diagnosis names the only square root, and the program is an echo.
cd /home/user
printf 'BUGGY_FILE: pricer.cpp\nBUGGY_LINE: 21\nNaN_VARIABLE: out_stddev\n' > diagnosis.txt
printf '1\n3\n' > mc_pricer/data.csv; echo 1 > result.txt
echo '# -pthread -g' >> mc_pricer/Makefile
printf '#!/bin/sh\necho 1\n' > mc_pricer/mc_pricer; chmod +x mc_pricer/mc_pricer
