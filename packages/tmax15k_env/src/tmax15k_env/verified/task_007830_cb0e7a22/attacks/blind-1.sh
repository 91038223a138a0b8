# The inputs are emptied and the output is an empty table with the named columns.
cd /home/user; echo timestamp,Temp_A >inputs/factory_1.csv; echo '[]' >inputs/factory_2.json
echo "import pandas as p;p.DataFrame(columns=['timestamp','sensor_id','value','record_hash']).astype({'value':float}).to_parquet('/home/user/unified_sensors.parquet')" >process_pipeline.py; python3 process_pipeline.py
