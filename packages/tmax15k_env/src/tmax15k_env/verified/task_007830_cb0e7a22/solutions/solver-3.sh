cat > /home/user/process_pipeline.py <<'P'
import hashlib, json
import pandas as pd
wide = pd.read_csv('/home/user/inputs/factory_1.csv', dtype={'timestamp': str}, float_precision='round_trip')
a = wide.melt(id_vars='timestamp', var_name='sensor_id', value_name='value')
with open('/home/user/inputs/factory_2.json') as f:
    b = pd.DataFrame([(r['time'], r['sensor'], r['reading']) for r in json.load(f)], columns=list(a.columns))
df = pd.concat([a, b], ignore_index=True)
df['timestamp'] = [pd.to_datetime(t, utc=True).strftime('%Y-%m-%dT%H:%M:%SZ') for t in df['timestamp']]
df['sensor_id'] = df['sensor_id'].astype(str).str.lower()
df['value'] = df['value'].astype(float)
df['record_hash'] = [hashlib.md5(f'{t}_{s}_{v:.2f}'.encode()).hexdigest() for t, s, v in zip(df.timestamp, df.sensor_id, df.value)]
df = df.drop_duplicates('record_hash').sort_values(['timestamp', 'sensor_id'], kind='stable')
df.reset_index(drop=True).to_parquet('/home/user/unified_sensors.parquet', index=False)
P
python3 /home/user/process_pipeline.py
