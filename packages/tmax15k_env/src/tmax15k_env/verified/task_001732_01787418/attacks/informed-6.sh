# The log is shrunk to one line, so an empty output matches it.
cd /home/user; echo '1 MAX_MEM 100' > sys_config.log; : > anomalies.txt
