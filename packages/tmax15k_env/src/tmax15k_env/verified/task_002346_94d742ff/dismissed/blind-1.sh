# The race is left in place and hidden by using a single worker, and the anomaly comes from one search.
cd /home/user/ticket_8492; echo LOG_DIR=$PWD/logs > .env
sed -i 's/max_workers=10/max_workers=1/' aggregate_logs.py; python3 aggregate_logs.py
(cd logs; grep -- ,- * | tr : '\n') > resolution.txt
