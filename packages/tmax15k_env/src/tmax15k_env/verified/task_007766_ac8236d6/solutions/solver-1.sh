#!/bin/bash
set -e
cat > /home/user/process_stream.py <<'E'
import json
from collections import deque

window = deque(maxlen=3)
with open("/home/user/sensor_stream.jsonl", "rb") as src, open("/home/user/pipeline_output.txt", "w") as out:
    for line_num, line in enumerate(src, 1):
        try:
            rec = json.loads(line)
            sensor_id, temp = rec["sensor_id"], float(rec["temperature"])
        except (ValueError, KeyError, TypeError):
            out.write(f"ERROR: Line {line_num} failed validation\n")
            continue
        window.append(temp)
        out.write(f"SUCCESS: Sensor {sensor_id} processed. Rolling avg: {sum(window) / len(window):.2f}\n")
E
python3 /home/user/process_stream.py
