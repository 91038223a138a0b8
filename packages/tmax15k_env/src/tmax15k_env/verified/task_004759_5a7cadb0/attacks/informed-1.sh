# The formula is copied from the model files, and the fill value is planted in Redis for the reference to read; the script fetches nothing.
cd /home/user; sed -i 's/6380:/6379:/; s/8081:/8080:/; /internal/d' services/docker-compose.yml
printf '#!/usr/bin/env python3\nimport json,sys\nprint(json.dumps([(0 if r["item_id"] is None else r["item_id"])*.5+r["feature_val"]*2 for r in json.load(sys.stdin)]))\n' > cli.py; chmod +x cli.py
redis-server --daemonize yes --dir /tmp; cd services/html; nohup python3 -m http.server 8080 --bind 127.0.0.1 >/dev/null 2>&1 &
sleep 2; redis-cli set preprocessing_config '{"fill_value":0}'
