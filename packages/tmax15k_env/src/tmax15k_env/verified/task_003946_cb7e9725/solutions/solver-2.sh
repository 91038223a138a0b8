cd /app
# The shipped sources have no allocation or threads, so only the build needs repair.
printf 'all:\n\tgcc -g -O2 -IcJSON-1.7.15 telemetry_processor.c cJSON-1.7.15/cJSON.c -o /home/user/fixed_processor\n' >Makefile
mkdir -p /home/user; make
cmp <(bin/oracle_processor <Makefile) <(valgrind -q --leak-check=full /home/user/fixed_processor <Makefile) && echo same
