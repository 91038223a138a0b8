cd /home/user
for sp in py-service:8001 node-service:8002 go-service:8003; do
  s=${sp%:*}; p=${sp#*:}; up=
  for i in $(seq 15); do (: </dev/tcp/127.0.0.1/$p) 2>/dev/null && up=1 && break; sleep 0.2; done
  [ "$up" ] || echo "$s,$p,$(grep "^$s:" container_users.txt | cut -d: -f3),$(grep "^$s " fs_meta.txt | cut -d' ' -f2)"
done > report.csv; cat report.csv
