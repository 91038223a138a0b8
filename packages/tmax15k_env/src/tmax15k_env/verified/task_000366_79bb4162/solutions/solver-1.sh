cd /home/user
cat > sanitizer.py <<'E'
#!/usr/bin/env python3
import json, math, sys
def clean(path):
    with open(path) as f:
        d = json.load(f)
    return (isinstance(d, dict) and set(d) == {"var_alpha", "var_beta"}
            and all(type(v) is int or (type(v) is float and math.isfinite(v)) for v in d.values())
            and d["var_alpha"] != d["var_beta"])
try:
    ok = clean(sys.argv[1])
except Exception:
    ok = False
sys.exit(0 if ok else 1)
E
chmod +x sanitizer.py; for d in clean evil; do ./sanitizer.py $(ls /app/corpus/$d/*|head -1); echo $?; done
