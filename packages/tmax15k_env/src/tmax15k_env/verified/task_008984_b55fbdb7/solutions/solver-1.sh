cd /home/user
(printf 'SQLite format 3\0'; tail -c +17 data/sensor.db) > recovered.db
sqlite3 recovered.db 'PRAGMA integrity_check;'
sqlite3 -separator , recovered.db 'SELECT sensor_id, AVG(value) a FROM metrics GROUP BY 1 HAVING COUNT(*)>5 ORDER BY a DESC LIMIT 3' > query_result.csv
cat > mre.sh <<'E'
#!/bin/bash
# The array grows with every input line and is never cleared.
declare -a BATCH=()
while read -r line; do
    BATCH+=("$line")
done
E
chmod +x mre.sh; seq 5 | ./mre.sh; cat query_result.csv
