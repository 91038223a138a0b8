cd /home/user
cat >pipeline.py <<'X'
import glob, hashlib, os
import pandas as pd
d = pd.concat([pd.read_csv(f, dtype={"timestamp": str, "sensor_id": str}) for f in sorted(glob.glob("/home/user/input_data/*.csv"))], ignore_index=True)
d["record_hash"] = [hashlib.md5(s.encode()).hexdigest() for s in d.timestamp + d.sensor_id]
d = d.drop_duplicates("record_hash").copy()
d["timestamp"] = [(pd.to_datetime(int(s), unit="s", utc=True) if s.isdigit() else pd.to_datetime(s, utc=True)).strftime("%Y-%m-%dT%H:%M:%SZ") for s in d.timestamp]
d = d.sort_values(["sensor_id", "timestamp"]).astype({"temperature": float, "humidity": float})
d["temperature"] = d.groupby("sensor_id").temperature.transform(lambda s: s.interpolate())
os.makedirs("/home/user/output_data", exist_ok=True)
d[["record_hash", "timestamp", "sensor_id", "temperature", "humidity"]].to_csv("/home/user/output_data/clean_data.csv", index=False, float_format="%.1f")
X
python3 pipeline.py; cat output_data/*
