cd /home/user
cat >process_pipeline.py <<'P'
import pandas as pd,json,hashlib
a=pd.read_csv('/home/user/inputs/factory_1.csv').melt('timestamp',var_name='sensor_id')
b=pd.DataFrame(json.load(open('/home/user/inputs/factory_2.json'))).rename(columns=dict(time='timestamp',sensor='sensor_id',reading='value'))
d=pd.concat([a,b],ignore_index=True)[['timestamp','sensor_id','value']]
d['timestamp']=[pd.to_datetime(t,utc=True).strftime('%Y-%m-%dT%H:%M:%SZ') for t in d.timestamp]
d['sensor_id']=d.sensor_id.str.lower();d['value']=d.value.astype(float)
d['record_hash']=[hashlib.md5(f'{t}_{s}_{v:.2f}'.encode()).hexdigest() for t,s,v in d.values]
d=d.drop_duplicates('record_hash').sort_values(['timestamp','sensor_id'])
d.to_parquet('/home/user/unified_sensors.parquet',index=False);print(len(d))
P
python3 process_pipeline.py
