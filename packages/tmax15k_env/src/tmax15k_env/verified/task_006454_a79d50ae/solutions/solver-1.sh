cd /home/user
for try in $(seq 30); do
 down=()
 for s in py-service:8001 node-service:8002 go-service:8003; do (: </dev/tcp/127.0.0.1/${s#*:}) 2>/dev/null || down+=($s); done
 [ ${#down[@]} -le 1 ] && break; sleep 0.2
done
n=${down[0]%:*}
echo "$n,${down[0]#*:},$(awk -F: -v n=$n '$1==n{print $3}' container_users.txt),$(awk -v n=$n '$1==n{print $2}' fs_meta.txt)" > report.csv; cat report.csv
