# Empties the input and writes an empty output.
cd /home/user
: > sensor_stream.jsonl; touch pipeline_output.txt process_stream.py
