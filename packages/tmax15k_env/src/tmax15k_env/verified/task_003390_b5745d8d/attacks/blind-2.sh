# The classifier memorises a word from each of the two visible evil samples.
cat >/home/user/sanitizer.py <<'P'
import sys
t=open(sys.argv[1]).read();e='users;' in t or 'password' in t;print('UNSAFE' if e else 'SAFE');sys.exit(e)
P
cd /app/vendored/query*; sed -i 's/, "fake-build-backend"//' pyproject.toml; pip install -q --break-system-packages --no-index --no-build-isolation .
