cd /home/user
sed -i 's/127.0.0.1:8082/127.0.0.1:8081/' nginx/nginx.conf
# The provided start script brings up both services if Nginx is not running.
nginx -c /home/user/nginx/nginx.conf -s reload 2>/dev/null || bash nginx/start.sh >/dev/null 2>&1
cat > logrotate.conf <<'EOF'
/home/user/nginx/logs/*.log {
    daily
    rotate 7
    compress
    missingok
    copytruncate
}
EOF
cat > waf.sh <<'EOF'
#!/bin/bash
case "${1-}" in
    *'<script>'* | *'UNION SELECT'* | *'../'*) exit 1 ;;
esac
exit 0
EOF
chmod +x waf.sh
for i in $(seq 60); do curl -sf http://127.0.0.1:8080/ && break; sleep 0.1; done
