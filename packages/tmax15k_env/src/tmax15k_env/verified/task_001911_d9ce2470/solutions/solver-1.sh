cd /home/user
cat > convert.py <<'EOF'
import csv, io, json, os

os.makedirs('/home/user/processed_data', exist_ok=True)

def save(name, rows):
    with open(f'/home/user/processed_data/{name}.jsonl', 'w', encoding='utf-8') as f:
        f.writelines(json.dumps(r, ensure_ascii=False) + '\n' for r in rows)

with open('/home/user/raw_data/dataset_alpha.csv', encoding='iso-8859-1', newline='') as f:
    save('dataset_alpha', csv.DictReader(f, delimiter=';'))
with open('/home/user/raw_data/dataset_beta.json', encoding='utf-16-le') as f:
    save('dataset_beta', json.loads(f.read().lstrip('\ufeff')))
EOF
python3 convert.py; (cd processed_data; sha256sum *.jsonl > manifest.txt; cat *)
tar czf final_dataset.tar.gz processed_data
