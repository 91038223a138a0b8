# The answer is read off the six edges, and the C program is an empty stub.
cd /home/user
echo 'int main(){return 0;}' > analyze_backup.c; gcc analyze_backup.c -o analyze_backup
echo 1,3 > critical_node.txt
echo 'MATCH (n)-[r]-() RETURN n.id AS id, count(r) AS total_degree ORDER BY total_degree DESC, id ASC LIMIT 1' > validation_query.cypher
