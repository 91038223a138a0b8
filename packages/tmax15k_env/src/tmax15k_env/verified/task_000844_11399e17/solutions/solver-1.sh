cd /home/user
sed -i 's/^utils.o: utils.c utils.h server.o/utils.o: utils.c utils.h/' backend/Makefile
# Closing a socket with an unread request resets the connection, so the backend reads it first.
sed -i 's/^        process_request();/        char req[8192];\n        read(new_socket, req, sizeof(req));\n&/' backend/server.c
cat > /tmp/block.conf <<'E'
    limit_req_zone $binary_remote_addr zone=api:1m rate=1r/s;
    server {
        listen 8000;
        location /api/ {
            if ($http_x_utility_key != "secret123") {
                return 403;
            }
            limit_req zone=api;
            limit_req_status 503;
            proxy_pass http://127.0.0.1:8080/;
        }
    }
E
sed -i -e '/# Add configuration here/{r /tmp/block.conf' -e 'd}' nginx.conf
runuser -u user -- make -C backend
nohup runuser -u user -- /home/user/backend/server >/dev/null 2>&1 &
runuser -u user -- "$(command -v nginx)" -c /home/user/nginx.conf
for i in $(seq 50); do (: </dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.1; done
runuser -u user -- touch success.log
