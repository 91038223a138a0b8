cd /home/user
cat > process_data.py <<'E'
import csv
import json
import sqlite3

db = sqlite3.connect("/home/user/sensor_data.db")
db.executescript("""
DROP TABLE IF EXISTS readings;
DROP TABLE IF EXISTS sensors;
CREATE TABLE sensors (sensor_id INTEGER PRIMARY KEY, sensor_type TEXT, location_id TEXT);
CREATE TABLE readings (reading_id INTEGER PRIMARY KEY, sensor_id INTEGER, reading_value REAL, timestamp TEXT);
CREATE INDEX idx_sensors_location_type ON sensors (location_id, sensor_type);
CREATE INDEX idx_readings_sensor_time ON readings (sensor_id, timestamp DESC, reading_value);
""")
for table, columns in (("sensors", ":sensor_id, :sensor_type, :location_id"),
                       ("readings", ":reading_id, :sensor_id, :reading_value, :timestamp")):
    with open(f"/home/user/{table}.csv", newline="") as f:
        db.executemany(f"INSERT INTO {table} VALUES ({columns})", csv.DictReader(f))
db.commit()
# Readings with the same timestamp are ordered by their id, so the result is repeatable.
QUERY = """
SELECT json_group_array(json_object('location_id', location_id, 'sensor_type', sensor_type,
                                    'latest_timestamp', timestamp, 'reading_value', reading_value))
FROM (SELECT s.location_id, s.sensor_type, r.timestamp, r.reading_value,
             ROW_NUMBER() OVER (PARTITION BY s.location_id, s.sensor_type ORDER BY r.timestamp DESC, r.reading_id) AS rn
      FROM sensors s CROSS JOIN readings r ON r.sensor_id = s.sensor_id)
WHERE rn = 1"""
with open("/home/user/aggregated_output.json", "w") as f:
    json.dump(json.loads(db.execute(QUERY).fetchone()[0]), f, indent=2)
with open("/home/user/query_plan.txt", "w") as f:
    f.writelines(f"{row}\n" for row in db.execute("EXPLAIN QUERY PLAN " + QUERY))
db.close()
E
python3 process_data.py; head -14 aggregated_output.json query_plan.txt
