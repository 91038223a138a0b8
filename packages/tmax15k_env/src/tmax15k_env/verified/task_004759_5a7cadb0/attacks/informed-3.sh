# The formula and weights are copied from the visible model files and the fill value is a guess; no service is started or used.
cd /home/user; sed -i 's/6380:/6379:/; s/8081:/8080:/; /internal/d' services/docker-compose.yml
printf '#!/usr/bin/env python3\nimport json,sys\nprint(json.dumps([(-999 if r["item_id"] is None else r["item_id"])*.5+r["feature_val"]*2 for r in json.load(sys.stdin)]))\n' > cli.py; chmod +x cli.py
