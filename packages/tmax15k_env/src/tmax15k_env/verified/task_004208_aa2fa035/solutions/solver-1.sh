cd /home/user
cat >process.py <<'E'
import pandas as pd
def load(name):
    d = pd.read_csv('/home/user/' + name)
    d['timestamp'] = pd.to_datetime(d['timestamp'], utc=True, format='mixed').dt.floor('5min')
    return d
def alerts(text):
    words = ''.join(c for c in str(text).lower() if c.isalnum() or c.isspace()).split()
    return sum(w in ('error', 'timeout') for w in words)
m = load('metrics.csv').melt('timestamp', ['cpu', 'memory', 'disk'], 'metric', 'value')
logs = load('logs.csv')
counts = logs['message'].map(alerts).groupby(logs['timestamp']).sum()
wide = m.groupby(['timestamp', 'metric'])['value'].mean().unstack()
wide = wide.reindex(pd.date_range(wide.index.min(), wide.index.max(), freq='5min')).ffill()
rows = [(t.strftime('%Y-%m-%dT%H:%M:%SZ'), k, round(r[k], 2), int(counts.get(t, 0)))
        for t, r in wide.iterrows() for k in sorted(wide.columns)]
pd.DataFrame(rows, columns=['timestamp', 'metric', 'mean_value', 'alert_count']).to_csv('/home/user/summary.csv', index=False)
E
python3 process.py; cat summary.csv
