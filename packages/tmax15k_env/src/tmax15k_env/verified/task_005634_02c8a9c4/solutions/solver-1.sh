cd /home/user
cat > fuzzer.py <<'E'
import os, random
os.makedirs("/home/user/logs", exist_ok=True)
for i in range(1, 51):
    with open(f"/home/user/logs/log_{i}.log", "w") as f:
        for _ in range(1000):
            f.write(f"{random.choice(['ERROR', 'WARN', 'INFO'])}|Some random message {random.randrange(10**6)}\n")
E
python3 - <<'E'
s = open("log_aggregator.py").read()
a, b = s.index("    for k, v in local_counts"), s.index("def main")
s = s[:a] + "    with counts_lock:\n        for k, v in local_counts.items():\n            event_counts[k] += v\n\n" + s[b:]
open("log_aggregator.py", "w").write(s.replace("\ndef process_file", "counts_lock = threading.Lock()\n\ndef process_file"))
E
python3 fuzzer.py; python3 log_aggregator.py
python3 -c 'import json; print(json.load(open("summary.json"))["ERROR"])' > ticket_resolution.txt; cat summary.json ticket_resolution.txt
