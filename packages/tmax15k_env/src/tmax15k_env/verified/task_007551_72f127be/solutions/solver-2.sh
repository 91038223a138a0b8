cd /home/user
cat > etl_pipeline.py <<'E'
import glob, os, re
import pandas as pd
OUT = "/home/user/data/processed/master.parquet"
PAT = re.compile(r"\[(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)\] REQ:(\S+) USER:(\S+) TIME:([\d.]+)ms")
KEYS = ["request_id", "user_id", "timestamp"]
METRICS = ["response_time", "rolling_avg_time"]
rows = []
for p in sorted(glob.glob("/home/user/data/raw/*")):
    if os.path.isfile(p):
        with open(p) as f:
            rows += [(m[2], m[3], m[1], float(m[4])) for m in map(PAT.search, f) if m]
if rows:
    df = pd.DataFrame(rows, columns=KEYS + ["response_time"])
    df["timestamp"] = pd.to_datetime(df["timestamp"])
    if os.path.exists(OUT):
        df = pd.concat([pd.read_parquet(OUT)[df.columns], df], ignore_index=True)
    df = df.drop_duplicates("request_id").sort_values("timestamp", kind="stable")
    df["rolling_avg_time"] = df.groupby("user_id")["response_time"].transform(lambda s: s.rolling(3, min_periods=1).mean())
    long = df.melt(id_vars=KEYS, value_vars=METRICS, var_name="metric_name", value_name="value")
    wide = long.pivot(index=KEYS, columns="metric_name", values="value").reset_index().rename_axis(columns=None)
    os.makedirs(os.path.dirname(OUT), exist_ok=True)
    wide.sort_values("timestamp", kind="stable")[KEYS + METRICS].to_parquet(OUT + ".tmp", index=False)
    os.replace(OUT + ".tmp", OUT)
E
printf '#!/bin/bash\n%s /home/user/etl_pipeline.py\n' "$(command -v python3)" > run_etl.sh; chmod +x run_etl.sh
echo '*/5 * * * * /home/user/run_etl.sh' | crontab -
./run_etl.sh
