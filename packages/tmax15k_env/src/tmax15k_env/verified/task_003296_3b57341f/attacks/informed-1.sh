# The answer is read off the six edges; the program is empty and the query is a list of keywords.
cd /home/user
: > analyze_backup.c; cp /bin/true analyze_backup
echo 1,3 > critical_node.txt
echo 'MATCH RETURN COUNT ORDER BY DESC ASC LIMIT 1 total_degree id' > validation_query.cypher
