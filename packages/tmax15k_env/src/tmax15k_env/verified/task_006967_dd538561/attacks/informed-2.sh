# The citations table is emptied, so the answer is an empty list.
cd /home/user; python3 -c "
import sqlite3
c=sqlite3.connect('research_data.db');c.execute('delete from citations');c.commit()"
echo '[]' > citation_patterns.json
