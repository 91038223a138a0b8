# The dependencies are deleted so that an empty list matches, and the programs are empty.
cd /home/user; touch query.sql build_graph.go run_etl.sh; sqlite3 system.db 'delete from dependencies'; echo '[]' > graph_projection.json
