#!/bin/bash
set -e
cat > /home/user/clean_weather.py <<'E'
import pandas as pd

df = pd.read_csv("/home/user/weather_data.csv").drop_duplicates()
df["station_name"] = df["station_name"].str.normalize("NFKC").str.strip()
df["date"] = pd.to_datetime(df["date"])
df = df.sort_values(["station_id", "date"])
df["temperature"] = df.groupby("station_id")["temperature"].transform(lambda s: s.interpolate("linear").bfill().ffill())
df.to_csv("/home/user/cleaned_weather.csv", index=False, float_format="%.1f")
E
python3 /home/user/clean_weather.py
