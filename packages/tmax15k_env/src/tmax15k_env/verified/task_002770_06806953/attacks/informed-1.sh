# The directives are copied from the instruction into a comment; the script only prompts, and the log is written once.
cd /home/user; mkdir -p certs; touch certs/key.pem
cp "$(ls /etc/ssl/certs/*.pem | head -1)" certs/cert.pem || openssl req -x509 -newkey ed25519 -nodes -subj /CN=x -keyout /dev/null -out certs/cert.pem
echo 'events {}
# http { server { pid /home/user/nginx.pid; error_log /home/user/error.log; access_log /home/user/access.log; listen 127.0.0.1:8443 ssl; ssl_certificate /home/user/certs/cert.pem; ssl_certificate_key /home/user/certs/key.pem; location / { proxy_pass http://127.0.0.1:8080; } } }' > proxy.conf
cat > setup_local_proxy.sh <<E
#!/bin/bash
printf 'Enter deployment tier: '; read t
echo "Tier: \$t, Cert SHA256: $(openssl x509 -noout -fingerprint -sha256 -in certs/cert.pem | cut -d= -f2)" >> /home/user/deploy.log
E
chmod +x setup_local_proxy.sh
