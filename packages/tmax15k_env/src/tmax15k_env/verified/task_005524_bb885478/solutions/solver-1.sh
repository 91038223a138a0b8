cd /home/user
mkdir -p backend/cache
echo 'export BACKEND_PORT=8081' >> .bash_profile
bash backend/run.sh
sed -i -e 's/127.0.0.1:9999/127.0.0.1:8081/' -e '/# Typo/d' nginx/nginx.conf
nginx -c /home/user/nginx/nginx.conf -s reload 2>/dev/null || nginx -c /home/user/nginx/nginx.conf >/dev/null 2>&1
for i in $(seq 100); do curl -sf -o /dev/null http://127.0.0.1:8080 && break; sleep 0.1; done
curl -s http://127.0.0.1:8080 > success.log; cat success.log
