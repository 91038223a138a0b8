cd /home/user/metric_agent
g() { git -c safe.directory='*' -c core.fileMode=false "$@"; }
g bisect start HEAD $(g rev-list --max-parents=0 HEAD) >/dev/null
g bisect run sh -c 'gcc encoder.c -o /tmp/enc && printf aaaaaaaa | timeout 0.5 /tmp/enc >/dev/null || exit 1' | grep 'first bad'
g bisect reset
sed -i '/if (count <= 3) {/,+2c\            count++;' encoder.c
gcc -O2 encoder.c -o /home/user/monitor_fixed
printf aaaaaaaab | timeout 2 /home/user/monitor_fixed | od -tx1
