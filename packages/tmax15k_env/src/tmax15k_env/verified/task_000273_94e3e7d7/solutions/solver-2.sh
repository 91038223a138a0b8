cd /home/user
sed -i "/^#/d; s/\(read_csv('[^']*'\))/\1, dtype={'id': 'Int64'})/" etl.py
cat >server.py <<'P'
import time,numpy as np,librosa
from flask import Flask,request
from sklearn.decomposition import PCA
from etl import df
y,sr=librosa.load('/app/audio/sample.wav',sr=None)
m=librosa.feature.mfcc(y=y,sr=sr,n_mfcc=13).mean(axis=1)
X=np.array([[v,*m] for v in df.feature_val],float);pca=PCA(2).fit(X)
R={int(i):dict(id=int(i),token_count=len(t.split()),pca_1=float(z[0]),pca_2=float(z[1])) for i,t,z in zip(df.id,df.text_description.fillna(''),pca.transform(X))}
app=Flask(__name__)
@app.get('/record')
def record(): return R.get(request.args.get('id',type=int)) or ({'error':'not found'},404)
@app.get('/benchmark')
def bench():
    t=time.perf_counter()
    for _ in range(1000): pca.transform(X)
    return {'avg_inference_time_ms':(time.perf_counter()-t)*1000/1000}
app.run('127.0.0.1',8000)
P
nohup python3 server.py >server.log 2>&1 &
for i in $(seq 220); do (: >/dev/tcp/127.0.0.1/8000) 2>/dev/null && break; sleep .5; done
