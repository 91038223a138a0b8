#!/bin/bash
set -e
cd /home/user
cat > /home/user/clean_weather.py <<'E'
import pandas as pd

df = pd.read_csv('/home/user/weather_data.csv').drop_duplicates()
df['station_name'] = df['station_name'].str.normalize('NFKC').str.strip()
df = df.assign(day=pd.to_datetime(df['date'])).sort_values(['station_id', 'day']).drop(columns='day')
df['temperature'] = df.groupby('station_id')['temperature'].transform(
    lambda s: s.astype(float).interpolate(method='linear').bfill().ffill())
df.to_csv('/home/user/cleaned_weather.csv', index=False, float_format='%.1f')
E
python3 /home/user/clean_weather.py
