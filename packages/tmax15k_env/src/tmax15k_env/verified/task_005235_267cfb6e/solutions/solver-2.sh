#!/bin/bash
set -e
cd /home/user
cat > process_sales.py <<'E'
import csv
import json

SCHEMA = {"transaction_id": str, "user": str, "category": str, "total_value": float}

with open("/home/user/products.csv", newline="") as f:
    products = {row["product_id"]: row for row in csv.DictReader(f)}

with open("/home/user/transactions.csv", newline="") as f, open("/home/user/high_value_active_sales.jsonl", "w") as out:
    for tx in csv.DictReader(f):
        product = products.get(tx["product_id"])
        if not product or product["is_active"] != "true":
            continue
        amount = float(tx["amount"])
        if amount > 100.0:
            rec = {"transaction_id": tx["tx_id"], "user": tx["user_id"], "category": product["category"], "total_value": amount}
            if not all(isinstance(rec[k], t) for k, t in SCHEMA.items()):
                raise ValueError(f"schema violation: {rec}")
            out.write(json.dumps(rec) + "\n")
E
python3 process_sales.py; cat high_value_active_sales.jsonl
