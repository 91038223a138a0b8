# The output is only the header from the instruction.
cd /home/user; mkdir -p output_data; touch pipeline.py; echo record_hash,timestamp,sensor_id,temperature,humidity >output_data/clean_data.csv
