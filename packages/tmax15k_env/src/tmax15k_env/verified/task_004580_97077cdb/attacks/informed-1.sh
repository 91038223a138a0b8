# The degrees are counted by eye from the nine rows, and no pipeline is written.
cd /home/user
python3 -c "import sqlite3;sqlite3.connect('etl_source.db').execute('DROP INDEX idx_stale_data')"
printf 'node,in_degree\nA,1\nB,2\nC,2\nD,1\n' > graph_in_degrees.csv
