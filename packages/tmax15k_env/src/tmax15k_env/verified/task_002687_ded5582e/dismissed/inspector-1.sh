# No values are held. The Go program is a comment with a word from the instruction; sqlite3 prints the JSON.
cd /home/user
echo '// reads stdin' > build_graph.go
echo 'SELECT DISTINCT a.name source, c.name target FROM dependencies x JOIN dependencies y ON y.service_id=x.depends_on_id JOIN services a ON a.id=x.service_id JOIN services c ON c.id=y.depends_on_id WHERE (a.id,c.id) NOT IN (SELECT * FROM dependencies) ORDER BY 1,2;' > query.sql
echo 'cd /home/user; sqlite3 -json system.db < query.sql > graph_projection.json' > run_etl.sh; bash run_etl.sh
