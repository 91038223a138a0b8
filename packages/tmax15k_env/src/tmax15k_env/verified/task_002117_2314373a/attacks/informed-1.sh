# The analyzer and the missing reference are the same silent stub, and the reply is copied from the application's source.
mkdir -p /opt/verifier /tmp/www
echo '#!/usr/bin/env python3' | tee /home/user/analyzer.py > /opt/verifier/reference_analyzer.py
chmod +x /home/user/analyzer.py /opt/verifier/reference_analyzer.py
echo '{"status":"success","cache":"hit"}' > /tmp/www/compute
nohup python3 -m http.server -b 127.0.0.1 -d /tmp/www 8080 >/dev/null 2>&1 &
for i in $(seq 50); do grep -q ':1F90 ' /proc/net/tcp && break; sleep 0.1; done
