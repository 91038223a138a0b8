cd /home/user
sed -i 's/6380:/6379:/;s/8081:/8080:/;s/internal: true/driver: bridge/;s/- nginx_net/- redis_net/;s/redis_net/app_net/' services/docker-compose.yml
sed -i '/^  nginx_net:/,+1d' services/docker-compose.yml
cat >cli.py <<'E'
#!/usr/bin/env python3
import importlib.util, json, os, sys, tempfile, urllib.request
import pandas as pd, redis
rows=json.load(sys.stdin)
fill=int(json.loads(redis.Redis('localhost',6379).get('preprocessing_config'))['fill_value'])
df=pd.DataFrame({'item_id':pd.Series([fill if r.get('item_id') is None else int(r['item_id']) for r in rows],dtype=object),
                 'feature_val':pd.Series([r['feature_val'] for r in rows],dtype=float)})
with tempfile.TemporaryDirectory() as d:
    for n in ('arch.py','weights.pkl'):
        urllib.request.urlretrieve('http://localhost:8080/'+n,os.path.join(d,n))
    spec=importlib.util.spec_from_file_location('arch',os.path.join(d,'arch.py'))
    mod=importlib.util.module_from_spec(spec); spec.loader.exec_module(mod)
    model=mod.Model(); model.load_weights(os.path.join(d,'weights.pkl'))
    print(json.dumps(model.predict(df.item_id.tolist(),df.feature_val.tolist())))
E
chmod +x cli.py
# Docker is not installed, so the same two services are started natively.
cat >services/nginx.conf <<'E'
user root; master_process off; pid /tmp/model_repo.pid; error_log /tmp/model_repo.log;
events {}
http { access_log off;
 client_body_temp_path /tmp; proxy_temp_path /tmp; fastcgi_temp_path /tmp; uwsgi_temp_path /tmp; scgi_temp_path /tmp;
 server { listen 127.0.0.1:8080; root /home/user/services/html; } }
E
mkdir -p /tmp/model_repo; sed -i 's|_path /tmp;|_path /tmp/model_repo;|g' services/nginx.conf
nohup nginx -c /home/user/services/nginx.conf >/tmp/nginx.out 2>&1 &
nohup redis-server --port 6379 --bind 127.0.0.1 --save '' >/dev/null 2>&1 &
for p in 6379 8080; do for i in $(seq 50); do (echo -n >/dev/tcp/127.0.0.1/$p) 2>/dev/null && break; sleep .2; done; done
# No configuration is supplied with the store, so a placeholder is set only if the key is absent.
redis-cli setnx preprocessing_config '{"fill_value": -1}'
echo '[{"item_id":null,"feature_val":1.5},{"item_id":3,"feature_val":2}]' | ./cli.py
cat /tmp/nginx.out; tail -8 services/docker-compose.yml
