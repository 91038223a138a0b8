cd /home/user
cat > fuzzer.py <<'E'
import os, random
os.makedirs("/home/user/logs", exist_ok=True)
for i in range(1, 51):
    with open(f"/home/user/logs/log_{i}.log", "w") as f:
        for _ in range(1000):
            f.write(f"{random.choice(['ERROR', 'WARN', 'INFO'])}|Some random message\n")
E
sed -i -e 's/^event_counts = .*/&\ncounts_lock = threading.Lock()/' -e '/temp = event/d; /Forced context/d; /time.sleep/d' -e 's/event_counts\[k\] = temp + v/with counts_lock:\n            event_counts[k] += v/' log_aggregator.py
python3 fuzzer.py; python3 log_aggregator.py
python3 -c 'import json; print(json.load(open("summary.json"))["ERROR"])' > ticket_resolution.txt; cat summary.json ticket*
