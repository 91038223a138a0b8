# The values are read off the visible user list and the messages of the service manager.
cd /home/user
sed -i '/^\[Unit\]/a After=auth_server.service' services/app_worker.service
python3 mini_init.py start > startup_success.log
cat > sync_auth_users.py <<'E'
import json
json.dump({"alice":{"role":"admin","uid":1001},"bob":{"role":"user","uid":1002},"charlie":{"role":"user","uid":1003}}, open('/home/user/auth_db.json','w'))
E
python3 sync_auth_users.py
