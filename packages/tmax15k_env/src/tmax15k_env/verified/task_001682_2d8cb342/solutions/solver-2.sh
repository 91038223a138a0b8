cd /home/user
gcc -g log_processor.c -o /tmp/original
lo=1; hi=$(grep -c '' app_logs.txt)
while [ $lo -lt $hi ]; do
  mid=$(((lo+hi)/2)); head -n $mid app_logs.txt >/tmp/part.txt
  if /tmp/original /tmp/part.txt >/dev/null; then lo=$((mid+1)); else hi=$mid; fi
done 2>/dev/null
sed -i -e '/The Bug:/d' -e 's|// strlen(message) will.*|// Lines with missing fields are skipped.|' -e 's/if (strlen(message)/if (timestamp \&\& level \&\& message != NULL \&\& strlen(message)/' log_processor.c
gcc /home/user/log_processor.c -o /home/user/log_processor
printf 'Crashing Line: %s\nToken: %s\n' $lo "$(./log_processor app_logs.txt | sed -n 's/^SUCCESS_TOKEN: //p')" >solution.txt; cat solution.txt
