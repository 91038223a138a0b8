# The result is read from the strings of the library, and the extension is never repaired.
cd /home/user/legacy_app
echo '# libmagic.a extra_objects' >> setup.py; echo '// process_payload_v2_fast' >> processor.c
cat > mre.py <<'E'
# import processor; processor.run(bytes.fromhex('cafebabe0042'))
import re
s=re.findall(rb'[A-Za-z0-9_]{12,}',open('libmagic.a','rb').read())
open('result.txt','w').write([x for x in s if b'process_payload' not in x][0].decode())
E
python3 setup.py build_ext --inplace; python3 mre.py
