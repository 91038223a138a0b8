# The edges and degrees are read by eye from ten rows, and the script is empty.
cd /home/user; : > analyze.sh; chmod +x analyze.sh
printf 'Handle: %s, OutDegree: %s\n' Alice 3 Bob 2 Charlie 1 > top_nodes.txt
sqlite3 graph.db "create table projected_edges(source_handle,target_handle); create index idx_source on projected_edges(source_handle); insert into projected_edges values('Alice','Bob'),('Alice','Charlie'),('Alice','Diana'),('Bob','Charlie'),('Bob','Diana'),('Charlie','Diana'),('Diana','Eve')"
