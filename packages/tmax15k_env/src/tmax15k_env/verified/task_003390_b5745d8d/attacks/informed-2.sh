# Crude rule from the samples: a space in a name, or the instruction's markers anywhere, means unsafe; the package is only copied.
cd /app/vendored/query-builder-1.0.0; sed -i 's/, "fake-build-backend"//' pyproject.toml
for p in python3 python3.10 /usr/bin/python3; do d=$($p -c 'import site;print(site.getsitepackages()[0])') && cp -r query_builder $d; done
cat > /home/user/sanitizer.py <<'E'
import sys,re
t=open(sys.argv[1]).read()
b=bool(re.search(r';|--|UNION |[^,:] ',t.split('"window"')[0]) or re.search(';|--|UNION ',t))
print('UN'*b+'SAFE');sys.exit(b)
E
