#!/bin/bash
set -e
cd /home/user/legacy_app
sed -i "s#sources = \['processor.c'\]#&,\n                    extra_objects = ['/home/user/legacy_app/libmagic.a']#" setup.py
sed -i 's/process_payload(/process_payload_v2_fast(/; /[Ww]rong function/d' processor.c
python3 setup.py -q build_ext --inplace
cat > mre.py <<'E'
import processor

payload = bytes.fromhex("cafebabe0042")  # from crash.log
with open("/home/user/legacy_app/result.txt", "w") as f:
    f.write(processor.run(payload))
E
python3 mre.py
