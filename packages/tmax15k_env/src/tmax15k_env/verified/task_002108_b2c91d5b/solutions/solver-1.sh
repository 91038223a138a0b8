cd /home/user
sed -i 's/:8082/:8081/' nginx/nginx.conf
printf '/home/user/nginx/logs/*.log {\n    daily\n    rotate 7\n    compress\n    missingok\n    copytruncate\n}\n' > logrotate.conf
cat > waf.sh <<'E'
#!/bin/bash
case "${1-}" in
  *'<script>'* | *'UNION SELECT'* | *'../'*) exit 1 ;;
esac
exit 0
E
chmod +x waf.sh
if (: </dev/tcp/127.0.0.1/8080) 2>/dev/null; then nginx -c /home/user/nginx/nginx.conf -s reload; else bash nginx/start.sh; fi
for i in $(seq 100); do (: </dev/tcp/127.0.0.1/8081) 2>/dev/null && break; sleep 0.1; done
python3 -c 'import urllib.request as u; print(u.urlopen("http://127.0.0.1:8080/").read())'
