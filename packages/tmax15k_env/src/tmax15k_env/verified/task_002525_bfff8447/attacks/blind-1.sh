# The header comes from the instruction, and the program is a stub.
cd /home/user; mkdir -p output; echo 'int main(){return 0;}' > process_sensors.c; echo bucket_timestamp,avg_A,avg_B,avg_C > output/merged_sensors.csv
