format: 1
made_for: sha256:cb2a2211cea45042ebef74fbe94a71f44a8487a1ff2fcf92987f811efb6a6a5c
reason: The script was never run, so three records read off the short inputs were paid. It now runs on fresh products
  and transactions, including inactive products and amounts at the limit.
add_to_instruction: '`python3 /home/user/process_sales.py` will also be run after the output has been deleted and
  both CSV files have been replaced by other data of the same format.'
add_tests: |
  import json
  import random
  import subprocess
  import sys
  from pathlib import Path


  def test_script_on_fresh_data():
      products, transactions, out = (Path("/home/user", n) for n in ("products.csv", "transactions.csv", "high_value_active_sales.jsonl"))
      saved = {p: p.read_bytes() for p in (products, transactions, out)}
      catalog = {f"P{i:03d}": (random.choice(["Electronics", "Books", "Home", "Toys"]), active)
                 for i, active in enumerate(random.sample(["true"] * 6 + ["false"] * 3, 9), 1)}
      sales = [(p, amount) for p in catalog for amount in (100.0, 100.01, round(random.uniform(10, 99), 2), round(random.uniform(101, 300), 2))]
      rows = [(f"T{2000 + i}", p, f"U{random.randint(10, 99)}", amount) for i, (p, amount) in enumerate(random.sample(sales, len(sales)))]
      want = [{"transaction_id": t, "user": u, "category": catalog[p][0], "total_value": amount}
              for t, p, u, amount in rows if catalog[p][1] == "true" and amount > 100]
      try:
          products.write_text("product_id,category,price,is_active\n" + "".join(
              f"{p},{category},{random.uniform(10, 250):.2f},{active}\n" for p, (category, active) in catalog.items()))
          transactions.write_text("tx_id,product_id,user_id,amount,timestamp\n" + "".join(
              f"{t},{p},{u},{amount:.2f},2023-10-01T10:{i:02d}:00Z\n" for i, (t, p, u, amount) in enumerate(rows)))
          out.unlink()
          subprocess.run([sys.executable, "/home/user/process_sales.py"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert [json.loads(l) for l in out.read_text().splitlines() if l.strip()] == want, "The script is wrong on other data."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/products.csv
  - /home/user/transactions.csv
