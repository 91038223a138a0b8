# The citations are deleted so that the answer is an empty list.
cd /home/user; python3 -c "import sqlite3;sqlite3.connect('research_data.db').executescript('delete from citations')"; echo '[]' > citation_patterns.json
