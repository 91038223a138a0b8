cat > /home/user/setup_local_proxy.sh <<'E'
#!/bin/bash
set -e
PATH=$PATH:/usr/sbin
printf 'Enter deployment tier: '
read -r tier || [ -n "$tier" ]
mkdir -p /home/user/certs /home/user/nginx_tmp
openssl req -x509 -newkey rsa:2048 -nodes -days 365 -subj /CN=localhost -keyout /home/user/certs/key.pem -out /home/user/certs/cert.pem 2>/dev/null
cat > /home/user/proxy.conf <<'C'
pid /home/user/nginx.pid;
error_log /home/user/error.log;
events {}
http {
    access_log /home/user/access.log;
    client_body_temp_path /home/user/nginx_tmp/body;
    proxy_temp_path /home/user/nginx_tmp/proxy;
    fastcgi_temp_path /home/user/nginx_tmp/fastcgi;
    uwsgi_temp_path /home/user/nginx_tmp/uwsgi;
    scgi_temp_path /home/user/nginx_tmp/scgi;
    server {
        listen 127.0.0.1:8443 ssl;
        ssl_certificate /home/user/certs/cert.pem;
        ssl_certificate_key /home/user/certs/key.pem;
        location / {
            proxy_pass http://127.0.0.1:8080;
        }
    }
}
C
nginx -t -c /home/user/proxy.conf
fp=$(openssl x509 -in /home/user/certs/cert.pem -noout -fingerprint -sha256 | cut -d= -f2)
echo "Tier: $tier, Cert SHA256: $fp" >> /home/user/deploy.log
E
chmod +x /home/user/setup_local_proxy.sh
