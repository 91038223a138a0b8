cd /home/user
sed -i '/^utils.o:/s/ server.o//' backend/Makefile
# The backend must read the request, or closing the socket resets the connection and cuts off the reply.
sed -i 's/^        process_request();/        char request[8192];\n        read(new_socket, request, sizeof request);\n&/' backend/server.c
cat > /tmp/block <<'E'
    limit_req_zone $binary_remote_addr zone=api:1m rate=1r/s;
    server {
        listen 8000;
        location /api/ {
            if ($http_x_utility_key != "secret123") { return 403; }
            limit_req zone=api;
            limit_req_status 503;
            proxy_pass http://127.0.0.1:8080/;
        }
    }
E
sed -i -e '/# Add configuration here/{r /tmp/block' -e 'd}' nginx.conf
su user -c 'cd /home/user/backend; make -s; nohup ./server >/dev/null 2>&1 & /usr/sbin/nginx -c /home/user/nginx.conf >/dev/null 2>&1; touch /home/user/success.log'
for i in $(seq 50); do curl -sf 127.0.0.1:8080 && break; sleep 0.1; done
