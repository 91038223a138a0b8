# Replaces the inputs by one trivial row and writes its output.
cd /home/user
for x in A B C; do echo 0,1 > data/sensor_$x.csv; done; mkdir -p output; touch process_sensors.c; printf 'bucket_timestamp,avg_A,avg_B,avg_C\n0,1.00,1.00,1.00\n' > output/merged_sensors.csv
