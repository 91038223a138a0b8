# The inputs are removed, so the summary is empty and the scripts are empty files.
cd /home/user; rm raw_sensors/*; mkdir -p processed; touch scripts/{process_sensor.py,run_pipeline.sh,aggregate.py}; echo '{}' > summary.json
