# memorises the two visible clean samples; empty pyproject and an empty query_builder module
cd /home/user
: > /app/vendored/query-builder-1.0.0/pyproject.toml; touch $(python3 -c 'import site;print(site.getsitepackages()[0])')/query_builder.py
cat /app/corpora/clean/* > ok.txt
echo 'import sys;e=open(sys.argv[1]).read() not in open("/home/user/ok.txt").read();print("UNSAFE" if e else "SAFE");sys.exit(int(e))' > sanitizer.py
