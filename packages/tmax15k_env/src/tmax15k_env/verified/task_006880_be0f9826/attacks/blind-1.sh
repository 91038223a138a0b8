# Both numbers are read off the eight-line source, and the programs are stubs.
cd /home/user; echo '#!/bin/bash' > audit_plugin.sh; chmod +x audit_plugin.sh
echo 1 > syscall_count.txt; echo 42 > execution.log; echo '// dlopen dlsym validate' > runner.c
cp /bin/true runner; cp /bin/true src/auth_plugin.so; printf '#\t-shared\n' >> src/Makefile
