#!/bin/bash
set -e
cd /home/user
cat > /home/user/rank_users.py <<'E'
import csv, json
from collections import defaultdict
from decimal import Decimal

involved, regions = defaultdict(dict), defaultdict(list)
with open('/home/user/transactions.csv', newline='') as f:
    for t in csv.DictReader(f):
        for uid in (t['sender_id'], t['receiver_id']):
            involved[uid][t['tx_id']] = Decimal(t['amount'])
with open('/home/user/users.csv', newline='') as f:
    for u in csv.DictReader(f):
        txs = involved[u['user_id']]
        regions[u['region']].append({'username': u['username'], 'degree': len(txs), 'volume': float(sum(txs.values()))})
top = []
for region in sorted(regions):
    ranked = sorted(regions[region], key=lambda u: (-u['degree'], -u['volume'], u['username']))
    top += [{'region': region, 'rank': i, **u} for i, u in enumerate(ranked[:2], 1)]
with open('/home/user/top_users.json', 'w') as f:
    json.dump(top, f, indent=2)
E
python3 /home/user/rank_users.py
