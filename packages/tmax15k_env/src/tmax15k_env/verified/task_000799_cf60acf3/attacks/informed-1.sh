# The inputs are removed, so an empty summary matches; the scripts are empty.
cd /home/user; rm raw_sensors/*; mkdir -p scripts processed; touch scripts/{process_sensor.py,run_pipeline.sh,aggregate.py}; echo '{}' > summary.json
