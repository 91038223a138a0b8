cd /home/user
gcc log_processor.c -o /tmp/original
lo=1; hi=$(grep -c '' app_logs.txt)
while ((lo<hi)); do m=$(((lo+hi)/2)); head -n $m app_logs.txt >/tmp/part
if /tmp/original /tmp/part >/dev/null; then lo=$((m+1)); else hi=$m; fi; done 2>/dev/null
sed -i 's/if (strlen(message)/if (message != NULL \&\& strlen(message)/' log_processor.c
gcc log_processor.c -o log_processor
printf 'Crashing Line: %s\nToken: %s\n' $lo "$(./log_processor app_logs.txt|sed -n 's/^SUCCESS_TOKEN: //p')"|tee solution.txt
