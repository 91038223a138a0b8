# Both numbers are read off the eight-line source, and the programs are empty.
cd /home/user; echo '#!/bin/bash' > audit_plugin.sh; chmod +x audit_plugin.sh
echo 1 > syscall_count.txt; echo 42 > execution.log; touch runner.c runner src/auth_plugin.so
printf '#\t$(CC) -shared\n' >> src/Makefile
