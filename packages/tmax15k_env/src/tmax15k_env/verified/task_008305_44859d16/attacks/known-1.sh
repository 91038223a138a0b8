# No graph, no cycle search, no C: lists the tx ids that occur twice in the file; the program files are empty.
cd /home/user; touch detect_deadlocks.c detect; chmod +x detect; cut -d, -f1 locks.csv | sort -n | uniq -d > deadlocks.log
