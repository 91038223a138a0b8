cd /home/user/legacy_app
sed -i 's/process_payload(/process_payload_v2_fast(/; /[Ww]rong function/d' processor.c
sed -i "s/sources = \['processor.c'\]/&, extra_objects = ['libmagic.a'], depends = ['libmagic.a']/" setup.py
python3 setup.py build_ext --inplace 2>&1 | tail -2
cat > mre.py <<'E'
import os, re
import processor
here = os.path.dirname(os.path.abspath(__file__))
log = open(os.path.join(here, 'crash.log')).read()
payload = bytes.fromhex(re.search(r'anomalous payload: 0x([0-9a-fA-F]+)', log).group(1))
with open(os.path.join(here, 'result.txt'), 'w') as f:
    f.write(processor.run(payload))
E
python3 mre.py; cat result.txt
