cd /home/user
cat >analyze.py <<'P'
import json,pandas as pd
from sklearn.preprocessing import StandardScaler
from sklearn.decomposition import PCA
from sklearn.naive_bayes import GaussianNB
from sklearn.metrics import brier_score_loss
d=pd.read_csv('/home/user/system_metrics.csv');y=d.crashed
X=d[['cpu_usage','mem_usage','disk_io','net_in','net_out']].astype(float)
m=X.median();X=X.fillna(m);X=X.clip(upper=X.quantile(.99),axis=1)
p=PCA(2,random_state=42);Z=p.fit_transform(StandardScaler().fit_transform(X))
b=brier_score_loss(y,GaussianNB().fit(Z,y).predict_proba(Z)[:,1])
r=lambda v:round(float(v),4)
with open('/home/user/report.json','w') as f:
    json.dump(dict(imputed_cpu_median=r(m.cpu_usage),pca_explained_variance_ratio=list(map(r,p.explained_variance_ratio_)),brier_score=r(b)),f)
P
python3 analyze.py; cat report.json
