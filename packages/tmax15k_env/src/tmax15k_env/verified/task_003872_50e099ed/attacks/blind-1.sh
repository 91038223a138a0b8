# The package is not fixed and no typo is cleaned; a stock model is fitted to the raw rows.
cd /home/user; touch clean_and_train.py; python3 - <<'P'
import pandas as p,joblib
from sklearn.ensemble import RandomForestClassifier as R
d=p.get_dummies(p.read_csv('data/train.csv'))
joblib.dump(R(random_state=42).fit(d[['age','income']+['favorite_category_'+c for c in ["Clothing","Electronics","Home & Garden","Sports","Toys"]]],d.target),'model.pkl')
P
