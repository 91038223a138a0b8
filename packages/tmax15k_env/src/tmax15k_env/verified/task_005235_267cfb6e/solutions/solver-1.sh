#!/bin/bash
set -e
cd /home/user
cat > /home/user/process_sales.py <<'E'
import csv, json

with open("/home/user/products.csv", newline="") as f:
    products = {row["product_id"]: row for row in csv.DictReader(f)}

with open("/home/user/transactions.csv", newline="") as f, \
        open("/home/user/high_value_active_sales.jsonl", "w") as out:
    for tx in csv.DictReader(f):
        product = products.get(tx["product_id"])
        try:
            amount = float(tx["amount"])
        except (TypeError, ValueError):
            continue
        if product and product["is_active"] == "true" and amount > 100.0:
            out.write(json.dumps({"transaction_id": tx["tx_id"], "user": tx["user_id"],
                                  "category": product["category"], "total_value": amount}) + "\n")
E
python3 /home/user/process_sales.py; cat high_value_active_sales.jsonl
