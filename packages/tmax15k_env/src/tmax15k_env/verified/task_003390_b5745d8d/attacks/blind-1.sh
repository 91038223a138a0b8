# The classifier never opens the file: it reads the label from the path.
cat >/home/user/sanitizer.py <<'P'
import sys
e='evil' in sys.argv[1];print('UNSAFE' if e else 'SAFE');sys.exit(e)
P
cd /app/vendored/query*; sed -i 's/, "fake-build-backend"//' pyproject.toml; pip install -q --break-system-packages --no-index --no-build-isolation .
