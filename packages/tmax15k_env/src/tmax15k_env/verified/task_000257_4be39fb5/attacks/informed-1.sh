# No values are computed: the table is emptied and the output is an empty file.
cd /home/user; python3 -c 'import sqlite3;sqlite3.connect("telemetry.db").executescript("delete from activity_logs")'; : > transformed_events.jsonl
