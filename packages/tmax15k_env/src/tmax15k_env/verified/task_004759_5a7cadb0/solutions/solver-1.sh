# IMPOSSIBLE: Docker and Docker Compose are not installed, and the Redis key preprocessing_config is seeded nowhere; native redis and nginx stand in
set -e
cat > /home/user/services/docker-compose.yml <<'E'
version: '3.8'

services:
  metadata_store:
    image: redis:alpine
    ports:
      - "6379:6379"
    networks:
      - ml_net

  model_repo:
    image: nginx:alpine
    ports:
      - "8080:80"
    volumes:
      - ./html:/usr/share/nginx/html:ro
    networks:
      - ml_net

networks:
  ml_net:
    driver: bridge
E
cat > /home/user/cli.py <<'E'
#!/usr/bin/env python3
import importlib.util, json, os, sys, tempfile, urllib.request
import pandas as pd
import redis


def load_model():
    with tempfile.TemporaryDirectory() as tmp:
        for name in ('arch.py', 'weights.pkl'):
            urllib.request.urlretrieve(f'http://localhost:8080/{name}', os.path.join(tmp, name))
        spec = importlib.util.spec_from_file_location('arch', os.path.join(tmp, 'arch.py'))
        arch = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(arch)
        model = arch.Model()
        model.load_weights(os.path.join(tmp, 'weights.pkl'))
    return model


def main():
    rows = json.load(sys.stdin)
    config = redis.Redis(host='localhost', port=6379).get('preprocessing_config')
    # Int64 from the start, so that ids never pass through floats.
    df = pd.DataFrame({'item_id': pd.array([r.get('item_id') for r in rows], dtype='Int64'),
                       'feature_val': [float(r['feature_val']) for r in rows]})
    if df['item_id'].isna().any():
        if config is None:
            sys.exit('cannot impute item_id: Redis key preprocessing_config is not set')
        df['item_id'] = df['item_id'].fillna(int(json.loads(config)['fill_value']))
    print(json.dumps(load_model().predict([int(i) for i in df['item_id']], df['feature_val'].tolist())))


if __name__ == '__main__':
    main()
E
chmod +x /home/user/cli.py
cat > /home/user/services/nginx.conf <<'E'
pid /tmp/model_repo.pid;
error_log /tmp/model_repo.log;
events {}
http {
    access_log off;
    server {
        listen 127.0.0.1:8080;
        root /home/user/services/html;
    }
}
E
nohup redis-server --bind 127.0.0.1 --port 6379 --dir /tmp > /tmp/redis.log 2>&1 &
nohup nginx -c /home/user/services/nginx.conf -g 'daemon off;' > /tmp/nginx.out 2>&1 &
for p in 6379 8080; do
    for _ in $(seq 50); do (echo -n > /dev/tcp/127.0.0.1/$p) 2>/dev/null && break; sleep 0.2; done
done
echo '[{"item_id": 3, "feature_val": 1.5}]' | /home/user/cli.py
