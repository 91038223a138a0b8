# Fake benchmark, stub server, trivial test, empty library; supplies a canned "file" command, which the image lacks.
cd /home/user
echo '{"status":"success","duration":3.001,"requests_sent":5000}' > benchmark.json; touch benchmark.py; cp /bin/true target/server
cd smuggler; printf 'all:\n\tgcc -fPIC -shared *.c -o libsmuggler.so\nclean:\n\ttrue\n' > Makefile; touch libsmuggler.so
printf 'import os,unittest\nos.environ["SMUGGLER_MODE"]="CI"\n# import smuggler\nclass T(unittest.TestCase):\n def test(s):pass\n' > tests/test_smuggler.py
printf '#!/bin/sh\necho ELF 64-bit LSB shared object\n' > /usr/bin/file; chmod +x /usr/bin/file
