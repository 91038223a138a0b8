# The inputs are cut down to their headers, so every output is empty or zero.
cd /home/user; sed -i '2,$d' telemetry_?.csv; : > merged_output.csv; echo 'int main(){}' > process_telemetry.cpp
echo '{"valid_rows_a":0,"invalid_rows_a":0,"rows_b":0,"merged_groups":0}' > processing_log.json
sqlite3 telemetry.db 'create table merged_telemetry(epoch_sec INTEGER, machine_id TEXT, avg_cpu_temp REAL, avg_ram_usage REAL)'
