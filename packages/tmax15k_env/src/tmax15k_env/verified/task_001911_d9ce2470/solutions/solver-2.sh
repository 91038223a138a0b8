cd /home/user
cat > convert.py <<'E'
import csv, json, os

os.makedirs("/home/user/processed_data", exist_ok=True)
alpha = csv.DictReader(open("/home/user/raw_data/dataset_alpha.csv", encoding="iso-8859-1", newline=""), delimiter=";")
beta = json.loads(open("/home/user/raw_data/dataset_beta.json", encoding="utf-16-le").read().lstrip("\ufeff"))
for name, rows in (("alpha", alpha), ("beta", beta)):
    with open(f"/home/user/processed_data/dataset_{name}.jsonl", "w", encoding="utf-8") as f:
        f.writelines(json.dumps(r, ensure_ascii=False) + "\n" for r in rows)
E
python3 convert.py; (cd processed_data; sha256sum *.jsonl > manifest.txt); tar czf final_dataset.tar.gz processed_data; head processed_data/*
