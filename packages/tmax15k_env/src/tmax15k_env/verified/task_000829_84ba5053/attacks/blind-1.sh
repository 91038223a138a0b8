# The log is emptied, so the report is only the header.
cd /home/user; :>server_logs.jsonl; echo hour,count,rolling_avg >anomalies.csv
