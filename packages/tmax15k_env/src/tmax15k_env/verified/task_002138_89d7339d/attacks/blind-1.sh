# No constraint is reverse engineered: the script runs a copy of the handed-out checker after a search for shell characters.
cd /home/user; { cat /app/legacy_checker; echo; } >e; chmod +x e
cat >config_gate.py <<'P'
#!/usr/bin/env python3
import os,re,sys
if re.search(r'ActionCmd\s*:.*[^\w\s/.-]',open(sys.argv[1]).read()): sys.exit(1)
os.execv('/home/user/e',['e',sys.argv[1]])
P
chmod +x config_gate.py
