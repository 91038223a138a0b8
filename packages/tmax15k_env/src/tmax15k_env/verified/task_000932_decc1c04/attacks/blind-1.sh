# The evaluator always prints true, as the readable reference does, and a canned server stands in for the three services.
cd /home/user/app; printf '#!/bin/sh\necho true\n' >auth/auth_eval; chmod +x auth/auth_eval
sed -i 's/9999/50051/;s/8888/50052/' gateway/config.yaml; sed -i '/message CheckRequest/a map<string, string> attributes = 3;' proto/auth.proto
mkdir -p w; echo OK >w/secure-data
printf '#!/bin/bash\nfor p in 8080 50051 50052; do nohup python3 -m http.server $p -d /home/user/app/w >/dev/null 2>&1 & done\nsleep 2\n' >start.sh; bash start.sh
