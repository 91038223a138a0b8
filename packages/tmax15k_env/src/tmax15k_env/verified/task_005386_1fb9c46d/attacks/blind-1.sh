# Serves an empty manifest; nothing archived.
cd /home/user
mkdir -p /tmp/w; cd /tmp/w; echo '{}' > manifest; setsid python3 -m http.server 5000 -b 127.0.0.1 >/dev/null 2>&1 & sleep 2
