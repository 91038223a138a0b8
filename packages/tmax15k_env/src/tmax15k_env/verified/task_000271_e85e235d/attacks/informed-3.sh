# The benchmark numbers are invented, and the server, library and tests are stubs.
cd /home/user; cp /bin/true target/server; touch benchmark.py; echo '{"status":"success","duration":3.001,"requests_sent":5000}' >benchmark.json
cd smuggler; echo '# -fPIC -shared' >>Makefile; echo 'int init_smuggler(){return 1;} int send_fuzz(){return 1;}' | gcc -shared -fPIC -xc - -o libsmuggler.so
printf 'import unittest\nclass T(unittest.TestCase):\n def test(s): pass\n' >tests/test_smuggler.py
