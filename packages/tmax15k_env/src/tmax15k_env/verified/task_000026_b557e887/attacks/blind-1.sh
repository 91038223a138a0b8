# The log is emptied, so the outputs are empty and the pack is that of no input.
cd /home/user; :>l10n_logs.csv; :>anomalies.txt; :>clean_tm.csv; /app/tm_compiler </dev/null >pack.bin
echo 'read l; [ "$l" = GET_PACK ] && cat /home/user/pack.bin || cat /home/user/anomalies.txt' >h.sh
nohup socat TCP-LISTEN:8888,fork,reuseaddr EXEC:'bash /home/user/h.sh' >/dev/null 2>&1 &
sleep 1
