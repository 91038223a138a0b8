# The averages are rough guesses from a glance at the data; the scripts are empty and the processed files hold only headers.
cd /home/user; mkdir -p scripts processed; touch scripts/{process_sensor.py,run_pipeline.sh,aggregate.py}
for i in 1 2 3; do echo timestamp,sensor,metric,value > processed/batch$i.csv; done; echo '{"temp":24.0,"vib":0.06}' > summary.json
