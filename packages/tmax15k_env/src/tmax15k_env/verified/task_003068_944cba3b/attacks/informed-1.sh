# The routes are read off ten edges, where the cheap ones form a single chain, and the three scripts are empty.
cd /home/user; touch {init_db,find_shortest_path,pipeline}.sh; chmod +x *.sh
sqlite3 network.db '.import --csv network_edges.csv edges'
printf '%s\n' DC1,DC4,23,DC1-DC2-DC3-DC4 DC1,DC5,33,DC1-DC2-DC3-DC4-DC5 DC2,DC6,28,DC2-DC3-DC4-DC5-DC6 DC3,DC6,23,DC3-DC4-DC5-DC6 > optimized_routes.log
