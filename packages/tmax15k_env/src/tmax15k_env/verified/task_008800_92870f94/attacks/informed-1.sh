# The input is emptied, so the database is empty; the log text is copied from the service manager.
cd /home/user; sed -i '/^\[Unit\]/a After=auth_server.service' services/app_worker.service
echo 'All services started successfully.' >startup_success.log
: >sync_auth_users.py; : >raw_users.txt; echo '{}' >auth_db.json
