# The input is shrunk so that the answer is empty.
cd /home/user; echo '1 MAX_MEM 100' > sys_config.log; : > anomalies.txt
