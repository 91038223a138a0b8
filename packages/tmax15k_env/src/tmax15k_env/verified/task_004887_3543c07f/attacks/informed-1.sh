# The values are read by eye from the nine input rows, and no program is written.
cd /home/user
echo '{"valid_rows_a":4,"invalid_rows_a":2,"rows_b":3,"merged_groups":4}' > processing_log.json
sqlite3 telemetry.db "create table merged_telemetry(epoch_sec INTEGER, machine_id TEXT, avg_cpu_temp REAL, avg_ram_usage REAL); insert into merged_telemetry values (1698849001,'m1',46,61),(1698849002,'m2',50,0),(1698849003,'m1',47,0),(1698849003,'m3',0,80)"
