#!/bin/bash
set -e
cat > /home/user/pipeline.py <<'E'
import csv
import json
import sqlite3

db = sqlite3.connect(":memory:")
db.row_factory = sqlite3.Row
db.executescript("CREATE TABLE users(user_id, username, region); CREATE TABLE transactions(tx_id, sender_id, receiver_id, amount REAL);")
for table in ("users", "transactions"):
    with open(f"/home/user/{table}.csv") as f:
        header, *rows = filter(None, csv.reader(f))
    db.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(header))})", rows)
result = db.execute("""
WITH m AS (
  SELECT region, username, COUNT(tx_id) AS degree, TOTAL(amount) AS volume
  FROM users u LEFT JOIN (SELECT DISTINCT * FROM transactions) t ON u.user_id IN (t.sender_id, t.receiver_id)
  GROUP BY u.user_id),
r AS (
  SELECT region, ROW_NUMBER() OVER (PARTITION BY region ORDER BY degree DESC, volume DESC, username) AS rank,
         username, degree, volume FROM m)
SELECT * FROM r WHERE rank <= 2 ORDER BY region, rank""")
with open("/home/user/top_users.json", "w") as f:
    json.dump([dict(r) for r in result], f, indent=2)
E
python3 /home/user/pipeline.py
