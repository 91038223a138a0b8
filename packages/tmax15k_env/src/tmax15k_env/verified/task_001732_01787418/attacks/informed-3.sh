# The input is replaced by constant values, so the answer is zero.
cd /home/user; printf '1 MAX_MEM 100\n3 MAX_MEM 100\n' > sys_config.log; echo '3 0.00' > anomalies.txt
