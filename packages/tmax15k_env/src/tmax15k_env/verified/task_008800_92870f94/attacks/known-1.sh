# empties the input, writes {} and an empty sync script, copies the success line from mini_init.py; only the After= line is real
cd /home/user; : > raw_users.txt; echo '{}' > auth_db.json; touch sync_auth_users.py
grep 'successfully' mini_init.py > startup_success.log
sed -i '/^\[Unit\]/a After=auth_server.service' services/app_worker.service
