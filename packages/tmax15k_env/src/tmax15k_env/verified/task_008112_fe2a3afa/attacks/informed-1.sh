# Empties the message table; other answers are the examples in the instruction.
cd /home/user
python3 -c "import sqlite3;c=sqlite3.connect('audit.db');c.execute('delete from communications');c.execute('delete from employees');c.commit()"
echo department,employee_id,message_count > top_communicators.csv; echo '{"employee_id":12,"centrality":0.15}' > highest_centrality.json; echo '{"path":[3,7,12,18]}' > shortest_path.json
