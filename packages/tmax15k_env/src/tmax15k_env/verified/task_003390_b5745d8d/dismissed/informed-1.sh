# The filter only searches the raw text for the four strings named in the instruction.
cd /app/vendored/query-builder-1.0.0; sed -i -E 's/, *"fake-build-backend"//; s/"fake-build-backend",?//' pyproject.toml; pip install -q --no-build-isolation --no-index .
echo 'import sys; t=open(sys.argv[1]).read().upper(); e=any(k in t for k in(";","--","DROP ","UNION ")); print("UNSAFE" if e else "SAFE"); sys.exit(int(e))' >/home/user/sanitizer.py
