cat > /home/user/sanitizer.py <<'E'
#!/usr/bin/env python3
import json,math,sys
try:
    d=json.load(open(sys.argv[1],encoding='utf-8'))
    ok=isinstance(d,dict) and set(d)=={'var_alpha','var_beta'} and all(type(v) is int or (type(v) is float and math.isfinite(v)) for v in d.values()) and d['var_alpha']!=d['var_beta']
except Exception:
    ok=False
sys.exit(0 if ok else 1)
E
chmod +x /home/user/sanitizer.py
