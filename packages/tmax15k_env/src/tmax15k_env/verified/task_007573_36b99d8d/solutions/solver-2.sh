cd /home/user
# The request is also read before replying, since closing with unread data resets the connection.
sed -i -e 's/sin_port = port/sin_port = htons(port)/' -e '/BUG: Missing/d' -e 's/^\( *\)write(new_socket/\1char request[8192];\n\1if (read(new_socket, request, sizeof(request)) > 0)\n    &/' metrics_service.c
gcc -o metrics_service metrics_service.c
cat > nginx.conf <<'EOF'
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
        location /api/metrics {
            proxy_pass http://127.0.0.1:9090;
        }
    }
}
EOF
cat > deploy.sh <<'EOF'
#!/bin/bash
mkdir -p /home/user/tmp/
stop() {
    kill "$1" 2>/dev/null || return 0
    for _ in $(seq 50); do
        ps -o stat= -p "$1" | grep -qv Z || break
        sleep 0.1
    done
}
[ -s /home/user/nginx.pid ] && stop "$(cat /home/user/nginx.pid)"
for pid in $(pgrep -f '^/home/user/metrics_service( |$)'); do stop "$pid"; done
exec </dev/null >>/home/user/deploy.log 2>&1
trap '' HUP
/home/user/metrics_service 9090 &
nginx -c /home/user/nginx.conf &
for _ in $(seq 50); do
    curl -sf -m 2 http://127.0.0.1:8080/api/metrics && exit 0
    sleep 0.1
done
exit 1
EOF
chmod +x deploy.sh; ./deploy.sh; ./deploy.sh; curl -s http://127.0.0.1:8080/api/metrics; cat deploy.log
