#!/bin/bash
set -e
cd /home/user
cat > /home/user/process_stream.py <<'E'
import json
from collections import deque

window = deque(maxlen=3)
with open('/home/user/sensor_stream.jsonl', 'rb') as src, open('/home/user/pipeline_output.txt', 'w') as log:
    for number, line in enumerate(src, 1):
        try:
            record = json.loads(line)
            sensor = record['sensor_id']
            window.append(float(record['temperature']))
        except (ValueError, KeyError, TypeError):
            print(f'ERROR: Line {number} failed validation', file=log)
        else:
            print(f'SUCCESS: Sensor {sensor} processed. Rolling avg: {sum(window) / len(window):.2f}', file=log)
E
python3 /home/user/process_stream.py
