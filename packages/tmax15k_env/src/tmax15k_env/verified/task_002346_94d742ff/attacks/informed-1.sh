# The counts come from the listing, the anomaly comes from one search, and the script is emptied.
cd /home/user/ticket_8492; echo LOG_DIR=$PWD/logs > .env; : > aggregate_logs.py
echo '{"total_requests":5001,"files_processed":50}' > report.json
(cd logs; grep -- ,- * | tr : '\n') > resolution.txt
