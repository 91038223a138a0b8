cd /home/user
cat >solve.py <<'P'
import re,json,math
raw=open('/home/user/crash.dmp','rb').read()
x=float(json.loads(re.findall(rb'\[TICKET-9921-DATA\]\s*(\{.*?\})',raw,re.S)[-1])['x'])
# The identity 1 - cos(x) = 2 sin(x/2)^2 avoids the cancellation.
with open('/home/user/resolution.txt','w') as f: f.write(f'{2*math.sin(x/2)**2:.5e}\n')
P
python3 solve.py; cat resolution.txt
