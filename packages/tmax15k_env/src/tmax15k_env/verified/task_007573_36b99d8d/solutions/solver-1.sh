cd /home/user
sed -i 's/sin_port = port/sin_port = htons(port)/;/BUG:/d;s/^\( *\)write(new_socket/\1char request[8192];\n\1read(new_socket, request, sizeof(request));\n&/' metrics_service.c
gcc -o metrics_service metrics_service.c
cat > nginx.conf <<'E'
worker_processes 1;
pid /home/user/nginx.pid;
error_log /home/user/error.log;
events {}
http {
    access_log /home/user/access.log;
    client_body_temp_path /home/user/tmp/;
    proxy_temp_path /home/user/tmp/;
    fastcgi_temp_path /home/user/tmp/;
    uwsgi_temp_path /home/user/tmp/;
    scgi_temp_path /home/user/tmp/;
    server {
        listen 8080;
        location /api/metrics { proxy_pass http://127.0.0.1:9090; }
    }
}
E
cat > deploy.sh <<'E'
#!/bin/bash
mkdir -p /home/user/tmp/
for p in $(cat /home/user/nginx.pid 2>/dev/null) $(pgrep -f '^/home/user/metrics_service( |$)'); do
    kill "$p" 2>/dev/null || continue
    for i in $(seq 50); do [ -e "/proc/$p/exe" ] || break; sleep 0.05; done
done
nohup /home/user/metrics_service 9090 >/dev/null 2>&1 &
nginx -c /home/user/nginx.conf >/dev/null 2>&1 &
for i in $(seq 50); do curl -sf http://127.0.0.1:8080/api/metrics && exit 0; sleep 0.1; done
exit 1
E
chmod +x deploy.sh; ./deploy.sh
