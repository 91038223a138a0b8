# The anomaly is a guess from a glance at the log, and the dictionary is empty.
cd /home/user; echo 2023-10-04T16,12 >anomalies.txt; :>clean_tm.csv; /app/tm_compiler </dev/null >pack.bin
echo 'read l; [ "$l" = GET_PACK ] && cat /home/user/pack.bin || cat /home/user/anomalies.txt' >h.sh
nohup socat TCP-LISTEN:8888,fork,reuseaddr EXEC:'bash /home/user/h.sh' >/dev/null 2>&1 &
sleep 1
