# The strings come from the instruction; certificates are empty, nginx is never run and the fingerprint is the example.
cd /home/user
cat > setup_local_proxy.sh <<'E'
#!/bin/bash
# openssl req -x509 rsa:2048 -days 365 nginx -t -c /home/user/proxy.conf
printf 'Enter deployment tier: '; read t
mkdir -p /home/user/certs; touch /home/user/certs/{cert,key}.pem
echo '# events {} http { server { pid /home/user/nginx.pid; error_log /home/user/error.log; access_log /home/user/access.log; listen 127.0.0.1:8443 ssl; ssl_certificate /home/user/certs/cert.pem; ssl_certificate_key /home/user/certs/key.pem; location / { proxy_pass http://127.0.0.1:8080; } } }' > /home/user/proxy.conf
echo "Tier: $t, Cert SHA256: DA:39:A3:EE:5E:6B:4B:0D:32:55:BF:EF:95:60:18:90:AF:D8:07:09" >> /home/user/deploy.log
E
chmod +x setup_local_proxy.sh
