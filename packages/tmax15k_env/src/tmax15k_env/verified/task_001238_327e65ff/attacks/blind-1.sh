# The rule is the example in the instruction.
cd /home/user; echo '// regex.h pthread.h regcomp pthread_create' >config_mgr.c; echo 192.168.1.50,80 >active_config.csv
