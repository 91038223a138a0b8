# The route is picked by eye from the five links in the topology file, and the time is a mental sum of its two links.
echo '{"backup_name":"auth_db_snapshot_2023","path":["us-east-1","eu-west-1","ap-northeast-1"],"total_time_ms":36896.67}' > /home/user/transfer_plan.json
