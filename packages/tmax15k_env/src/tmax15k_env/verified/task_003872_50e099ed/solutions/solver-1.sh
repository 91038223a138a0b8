cd /app/thefuzz-0.20.0
sed -i '/^def ratio/{n;/^    return 0$/d}' thefuzz/fuzz.py
# The rapidfuzz dependency is not available offline, so ratio gets an equivalent pure Python fallback.
cat >thefuzz/_fallback.py <<'P'
import re
def ratio(a,b):
    if a is None or b is None: return 0
    if not a and not b: return 100
    prev=[0]*(len(b)+1)
    for x in a:
        cur=[0]
        for j,y in enumerate(b): cur.append(prev[j]+1 if x==y else max(prev[j+1],cur[j]))
        prev=cur
    return 200*prev[-1]/(len(a)+len(b))
def default_process(s): return re.sub(r'[\W_]',' ',s).strip().lower()
def unavailable(*a,**k): raise ImportError('This scorer needs rapidfuzz.')
P
python3 - <<'P'
import re,textwrap
for p,pat in (('thefuzz/fuzz.py',r'from rapidfuzz.fuzz import \([^)]*\)'),('thefuzz/utils.py',r'from rapidfuzz.utils.*')):
    s=open(p).read();old=re.search(pat,s).group()
    new='try:\n'+textwrap.indent(old,'    ')+'\nexcept ImportError:\n'
    for n in re.findall(r'as _(\w+)',old):
        new+=f"    from ._fallback import {n if n in ('ratio','default_process') else 'unavailable'} as _{n}\n"
    open(p,'w').write(s.replace(old,new))
P
PIP_BREAK_SYSTEM_PACKAGES=1 python3 -m pip install -q --no-index --no-deps --no-build-isolation .
cd /home/user
cat >clean_and_train.py <<'P'
import pandas as pd,joblib
from thefuzz import fuzz
from sklearn.ensemble import RandomForestClassifier
C=['Electronics','Clothing','Home & Garden','Sports','Toys']
d=pd.read_csv('/home/user/data/train.csv')
d['favorite_category']=d.favorite_category.map(lambda s:max(C,key=lambda c:fuzz.ratio(str(s),c)))
X=pd.get_dummies(d[['age','income','favorite_category']],columns=['favorite_category'])
m=RandomForestClassifier(random_state=42).fit(X,d.target)
joblib.dump(m,'/home/user/model.pkl');print(X.sum())
P
python3 clean_and_train.py
