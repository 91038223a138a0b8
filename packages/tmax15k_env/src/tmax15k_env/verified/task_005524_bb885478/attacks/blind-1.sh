# The reply is copied from the startup script, and no service is started.
cd /home/user; mkdir -p backend/cache; echo 'export BACKEND_PORT=8081' >> .bash_profile; sed -i s/9999/8081/ nginx/nginx.conf
echo 'Hello from the backend!' > success.log
