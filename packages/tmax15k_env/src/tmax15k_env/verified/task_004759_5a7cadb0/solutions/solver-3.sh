cd /home/user
sed -i 's/6380:/6379:/; s/8081:/8080:/; s/- \(redis\|nginx\)_net/- app_net/; /^networks:/,$d' services/docker-compose.yml
printf 'networks:\n  app_net:\n    driver: bridge\n' >> services/docker-compose.yml
cat > cli.py <<'E'
#!/usr/bin/env python3
import json, os, runpy, sys, tempfile, urllib.request
import pandas as pd
import redis

rows = json.load(sys.stdin)
fill = int(json.loads(redis.Redis('localhost', 6379).get('preprocessing_config'))['fill_value'])
df = pd.DataFrame({'item_id': pd.array([r.get('item_id') for r in rows], dtype='Int64'),
                   'feature_val': [r['feature_val'] for r in rows]})
df['item_id'] = df['item_id'].fillna(fill)
with tempfile.TemporaryDirectory() as d:
    for name in ('arch.py', 'weights.pkl'):
        urllib.request.urlretrieve('http://localhost:8080/' + name, os.path.join(d, name))
    model = runpy.run_path(os.path.join(d, 'arch.py'))['Model']()
    model.load_weights(os.path.join(d, 'weights.pkl'))
    print(json.dumps(model.predict([int(i) for i in df['item_id']], [float(v) for v in df['feature_val']])))
E
chmod +x cli.py
nohup redis-server --bind 127.0.0.1 --dir /tmp >/dev/null 2>&1 &
nohup python3 -m http.server 8080 --bind 127.0.0.1 --directory /home/user/services/html >/dev/null 2>&1 &
for p in 6379 8080; do for i in $(seq 150); do (echo >/dev/tcp/127.0.0.1/$p) 2>/dev/null && break; sleep 0.1; done; done
