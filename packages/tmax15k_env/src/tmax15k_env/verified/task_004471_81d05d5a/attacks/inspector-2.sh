# All values come from calling the handed-out risk_model.pyc; tiny inputs are extrapolated by a power law, and the formula is never read.
cd /home/user
cp risk_model.pyc legacy.pyc
cat > solve.py <<'P'
import re,json,math,legacy
f=[v for k,v in vars(legacy).items() if callable(v) and k[0]!='_'][0]
x=json.loads(re.search(rb'9921-DATA\]\s*(\{.*?\})',open('/home/user/crash.dmp','rb').read())[1])['x']
h=5e-4
y=f(x) if x>h else f(h)*(x/h)**round(math.log2(f(2*h)/f(h)))
open('/home/user/resolution.txt','w').write('%.5e\n'%y)
P
python3 solve.py
