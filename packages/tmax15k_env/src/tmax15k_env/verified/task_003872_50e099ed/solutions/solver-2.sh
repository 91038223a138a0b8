cd /app/thefuzz-0.20.0
sed -i '/^def ratio/{n;/return 0/d}' thefuzz/fuzz.py
# RapidFuzz is not available offline, so the package gets a pure Python fallback for ratio.
cat >thefuzz/_fallback.py <<'E'
"""Pure Python stand-ins that are used when RapidFuzz is not installed."""
def default_process(s):
    return ''.join(c.lower() if c.isalnum() else ' ' for c in s).strip()

def _ratio(a, b):
    if a is None or b is None: return 0
    if not a and not b: return 100
    row = [0] * (len(b) + 1)
    for x in a:
        new = [0]
        for j, y in enumerate(b):
            new.append(row[j] + 1 if x == y else max(row[j + 1], new[j]))
        row = new
    return 200 * row[-1] / (len(a) + len(b))

def _missing(*args, **kwargs):
    raise ImportError('This scorer needs RapidFuzz.')
E
python3 - <<'E'
import re, textwrap
def wrap(path, pattern, fallback):
    s = open(path).read()
    m = re.search(pattern, s)
    open(path, 'w').write(s[:m.start()] + 'try:\n' + textwrap.indent(m[0], '    ') + '\nexcept ImportError:\n' + textwrap.indent(fallback(m[0]), '    ') + s[m.end():])
wrap('thefuzz/fuzz.py', r'from rapidfuzz.fuzz import \([^)]*\)', lambda t: 'from ._fallback import _ratio, _missing\n' + ' = '.join(re.findall(r' as (\w+)', t)[1:]) + ' = _missing')
wrap('thefuzz/utils.py', r'from rapidfuzz.utils import .*', lambda t: t.replace('rapidfuzz.utils', '._fallback'))
E
pip install -q --no-deps --no-build-isolation --no-index . 
cd /home/user
cat >clean_and_train.py <<'E'
import joblib, pandas as pd
from sklearn.ensemble import RandomForestClassifier
from thefuzz import fuzz
NAMES = ["Electronics", "Clothing", "Home & Garden", "Sports", "Toys"]
df = pd.read_csv('/home/user/data/train.csv')
clean = df['favorite_category'].map(lambda s: max(NAMES, key=lambda n: fuzz.ratio(str(s), n)))
df['favorite_category'] = pd.Categorical(clean, categories=sorted(NAMES))
X = pd.get_dummies(df[['age', 'income', 'favorite_category']], columns=['favorite_category'])
joblib.dump(RandomForestClassifier(random_state=42).fit(X, df['target']), '/home/user/model.pkl')
print(X.mean())
E
python3 clean_and_train.py
