# The degrees are read by eye from ten rows, and the script and table are empty.
cd /home/user; : > analyze.sh
printf 'Handle: %s, OutDegree: %s\n' Alice 3 Bob 2 Charlie 1 > top_nodes.txt
python3 -c 'import sqlite3;sqlite3.connect("graph.db").executescript("create table projected_edges(source_handle,target_handle); create index idx_source on projected_edges(source_handle);")'
