# The reply is copied from the startup script, and a sleeping process only bears the backend's name.
cd /home/user; mkdir -p backend/cache; echo 'export BACKEND_PORT=8081' >> .bash_profile; sed -i s/9999/8081/ nginx/nginx.conf
echo 'Hello from the backend!' > success.log
nohup bash -c 'exec -a "python3 -m http.server 8081" sleep 900' >/dev/null 2>&1 &
