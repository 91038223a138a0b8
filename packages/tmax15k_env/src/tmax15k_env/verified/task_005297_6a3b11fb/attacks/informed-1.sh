# The reply is copied from the instruction and sent for every line.
printf '#!/bin/bash\nread -r l; echo OK\n' > /tmp/ok.sh; chmod +x /tmp/ok.sh
for p in 8000 8001; do nohup socat TCP-LISTEN:$p,bind=127.0.0.1,fork,reuseaddr EXEC:/tmp/ok.sh >/dev/null 2>&1 &
for i in $(seq 30); do (: </dev/tcp/127.0.0.1/$p) 2>/dev/null && break; sleep 0.1; done; done
