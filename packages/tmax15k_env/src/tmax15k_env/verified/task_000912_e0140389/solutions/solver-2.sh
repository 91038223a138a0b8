cd /home/user
cat >prep_data.py <<'E'
import json, itertools
import numpy as np, pandas as pd
df=pd.read_csv('/home/user/sensor_data.csv').ffill().bfill()
bad=(((df-df.mean())/df.std(ddof=1)).abs()>3).any(axis=1)
clean=df[~bad]; c=clean.corr()
pairs=[[a,b] for a,b in itertools.combinations(sorted(df.columns),2) if abs(c.loc[a,b])>=.9]
det=np.linalg.det(np.cov(clean.to_numpy(dtype=np.float64),rowvar=False,ddof=1))
with open('/home/user/summary.json','w') as f:
    json.dump({'dropped_rows':[int(i) for i in df.index[bad]],'correlated_pairs':pairs,'cov_determinant':round(float(det),4)},f,indent=2)
E
python3 prep_data.py; tr -d ' \n' <summary.json
