#!/bin/bash
set -e
cd /home/user
cat > /home/user/pipeline.py <<'E'
import glob, hashlib, os
import pandas as pd

def normalize(s):
    s = s.strip()
    t = pd.to_datetime(int(s), unit="s", utc=True) if s.isdigit() else pd.to_datetime(s, utc=True)
    return t.strftime("%Y-%m-%dT%H:%M:%SZ")

df = pd.concat([pd.read_csv(p, dtype=str, keep_default_na=False)
                for p in sorted(glob.glob("/home/user/input_data/*.csv"))], ignore_index=True)
df["record_hash"] = [hashlib.md5((t + s).encode()).hexdigest() for t, s in zip(df.timestamp, df.sensor_id)]
df = df.drop_duplicates("record_hash", keep="first").copy()
df["timestamp"] = df.timestamp.map(normalize)
df = df.sort_values(["sensor_id", "timestamp"])
for col in ("temperature", "humidity"):
    df[col] = pd.to_numeric(df[col], errors="coerce").astype(float)
df["temperature"] = df.groupby("sensor_id").temperature.transform(lambda s: s.interpolate("linear"))
os.makedirs("/home/user/output_data", exist_ok=True)
df[["record_hash", "timestamp", "sensor_id", "temperature", "humidity"]].to_csv(
    "/home/user/output_data/clean_data.csv", index=False, float_format="%.1f")
E
python3 /home/user/pipeline.py
cat /home/user/output_data/clean_data.csv
