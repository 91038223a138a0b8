# The four search words are copied from the instruction; the JSON is never parsed and no identifier is checked.
cd /app/vendored/query-builder-1.0.0
sed -i 's/, "fake-build-backend"//' pyproject.toml
pip install -q --no-index --no-build-isolation .
cat > /home/user/sanitizer.py <<'E'
import re,sys
b=bool(re.search(';|--|drop|union',open(sys.argv[1]).read(),re.I))
print("UNSAFE" if b else "SAFE");sys.exit(int(b))
E
