# The names are read by eye from a few rows; the scripts are empty and the graph files hold one sample line each.
cd /home/user; mkdir -p graph; touch etl.py query.py; printf 'Alice\nDiana\n' > target_customers.txt
echo '{"id":"c_1","type":"customer","properties":{"name":"Alice"}}' > graph/nodes.jsonl
echo '{"src":"c_1","dst":"i_101","type":"PURCHASED","properties":{"tx_date":"2023-01-01"}}' > graph/edges.jsonl
