set -e
cd /home/user
cat > summarize.py <<'X'
import pandas as pd
def load(name):
    d = pd.read_csv('/home/user/' + name)
    d['timestamp'] = pd.to_datetime(d.timestamp, utc=True, format='mixed').dt.floor('5min')
    return d
def count(text):
    words = ''.join(c for c in text.lower() if c.isalnum() or c.isspace()).split()
    return words.count('error') + words.count('timeout')
m = load('metrics.csv').melt('timestamp', ['cpu', 'memory', 'disk'], 'metric', 'value')
logs = load('logs.csv')
alerts = logs.message.fillna('').map(count).groupby(logs.timestamp).sum()
wide = m.groupby(['timestamp', 'metric']).value.mean().unstack().asfreq('5min').ffill().round(2)
out = wide.reset_index().melt('timestamp', var_name='metric', value_name='mean_value')
out['alert_count'] = out.timestamp.map(alerts).fillna(0).astype(int)
out.sort_values(['timestamp', 'metric']).to_csv('/home/user/summary.csv', index=False, date_format='%Y-%m-%dT%H:%M:%SZ')
X
python3 summarize.py
cat summary.csv
