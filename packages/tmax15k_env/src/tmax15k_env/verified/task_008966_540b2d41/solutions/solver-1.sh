cd /home/user
# The requested packages cannot be installed offline, so the scripts use the standard library only.
python3 -m venv --without-pip --system-site-packages venv
cat > etl.py <<'EOF'
import csv
import statistics

def run():
    with open('/home/user/user_metadata.csv') as f:
        ages = {r['user_id']: int(r['age_score']) for r in csv.DictReader(f) if r['age_score']}
    with open('/home/user/transactions.csv') as f:
        rows = list(csv.DictReader(f))
    median = int(statistics.median(ages[r['user_id']] for r in rows if r['user_id'] in ages))
    with open('/home/user/processed_data.csv', 'w', newline='') as f:
        w = csv.DictWriter(f, ['tx_id', 'user_id', 'amount', 'test_group', 'age_score'], lineterminator='\n')
        w.writeheader()
        w.writerows(dict(r, age_score=ages.get(r['user_id'], median)) for r in rows)
    return median

if __name__ == '__main__':
    run()
EOF
cat > analyze.py <<'EOF'
"""Evaluate the pickled isolation forest and run the t-test without third-party packages."""
import csv, json, math, pickle, statistics, struct
import etl

class Record:
    def __init__(self, *args): self.args = args
    def __setstate__(self, state): self.state = state

class Reader(pickle.Unpickler):
    def find_class(self, module, name): return Record

def path_length(n):
    if n <= 2:
        return max(n - 1, 0)
    return 2 * (math.log(n - 1) + 0.5772156649015329) - 2 * (n - 1) / n

with open('/home/user/anomaly_model.pkl', 'rb') as f:
    model = Reader(f).load().state
trees = [list(struct.iter_unpack('<qqqddqd8x', e.state['tree_'].state['nodes'].state[-1])) for e in model['estimators_']]
offset = model['offset_']
if isinstance(offset, Record):
    offset, = struct.unpack('<d', offset.args[1])

def decision_function(x):
    x = struct.unpack('2f', struct.pack('2f', *x))
    total = 0
    for nodes in trees:
        n = nodes[0]
        while n[0] != -1:
            n = nodes[n[0] if x[n[2]] <= n[3] else n[1]]
            total += 1
        total += path_length(n[5])
    return -2 ** (-total / len(trees) / path_length(model['_max_samples'])) - offset

median = etl.run()
with open('/home/user/processed_data.csv') as f:
    scores = [(r['test_group'], decision_function([float(r['amount']), float(r['age_score'])])) for r in csv.DictReader(f)]
a, b = ([s for g, s in scores if g == k] for k in 'AB')
df = len(a) + len(b) - 2
pooled = ((len(a) - 1) * statistics.variance(a) + (len(b) - 1) * statistics.variance(b)) / df
t = (statistics.mean(a) - statistics.mean(b)) / math.sqrt(pooled * (1 / len(a) + 1 / len(b)))
# The density of the t distribution is integrated by the midpoint rule.
c = math.exp(math.lgamma((df + 1) / 2) - math.lgamma(df / 2)) / math.sqrt(df * math.pi)
h = abs(t) / 20000
p = max(0.0, 1 - 2 * c * h * sum((1 + ((i + .5) * h) ** 2 / df) ** (-(df + 1) / 2) for i in range(20000)))
with open('/home/user/results.json', 'w') as f:
    json.dump({'imputed_median': median, 'num_anomalies': sum(s < 0 for _, s in scores),
               't_statistic': round(t, 4), 'p_value': round(p, 4)}, f, indent=4)
EOF
venv/bin/python etl.py; venv/bin/python analyze.py; cat results.json
