#!/bin/bash
set -e
cd /home/user
cd /home/user/legacy_app
sym=$(nm libmagic.a | awk '$2 == "T" && /process_payload/ {print $3; exit}')
sed -i "s/\bprocess_payload(/$sym(/; /\/\/ .*[Ww]rong function/d" processor.c
sed -i "s#\['processor.c'\]#&,\n                    extra_objects = ['/home/user/legacy_app/libmagic.a']#" setup.py
python3 setup.py -q build_ext --inplace
cat > mre.py <<'E'
import re
import processor

with open('/home/user/legacy_app/crash.log') as f:
    payload = bytes.fromhex(re.search(r'anomalous payload: 0x([0-9a-fA-F]+)', f.read())[1])
result = processor.run(payload)
with open('/home/user/legacy_app/result.txt', 'w') as f:
    f.write(result)
E
python3 mre.py
