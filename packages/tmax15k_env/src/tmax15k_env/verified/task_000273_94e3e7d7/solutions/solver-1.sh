#!/bin/bash
set -e
cd /home/user
cat > etl.py <<'E'
import pandas as pd


def load_joined():
    df1 = pd.read_csv('/home/user/data/primary.csv', dtype={'id': 'Int64'})
    df2 = pd.read_csv('/home/user/data/secondary.csv', dtype={'id': 'Int64'})
    return df1.merge(df2, on='id', how='left')


if __name__ == '__main__':
    load_joined().to_csv('/home/user/data/joined.csv', index=False)
E
cat > server.py <<'E'
import os
import time

os.environ.setdefault("NUMBA_OPT", "0")  # shortens librosa's first-import compilation

import librosa
import numpy as np
from flask import Flask, jsonify, request
from sklearn.decomposition import PCA

from etl import load_joined

df = load_joined()
y, sr = librosa.load('/app/audio/sample.wav', sr=None)
mfcc = librosa.feature.mfcc(y=y, sr=sr, n_mfcc=13).mean(axis=1)
X = np.column_stack([df['feature_val'].to_numpy(float), np.tile(mfcc, (len(df), 1))])
pca = PCA(n_components=2).fit(X)
records = {int(i): {'id': int(i), 'token_count': len(text.split()), 'pca_1': float(a), 'pca_2': float(b)}
           for i, text, (a, b) in zip(df['id'], df['text_description'].fillna(''), pca.transform(X))}
app = Flask(__name__)


@app.get('/record')
def record():
    rid = request.args.get('id', type=int)
    if rid is None:
        return jsonify(error='integer id required'), 400
    if rid not in records:
        return jsonify(error='not found'), 404
    return jsonify(records[rid])


@app.get('/benchmark')
def benchmark():
    runs, start = 1000, time.perf_counter()
    for _ in range(runs):
        pca.transform(X)
    return jsonify(avg_inference_time_ms=(time.perf_counter() - start) * 1000 / runs)


if __name__ == '__main__':
    app.run(host='127.0.0.1', port=8000)
E
python3 etl.py
nohup python3 /home/user/server.py > server.log 2>&1 &
while [ $SECONDS -lt 97 ]; do (: </dev/tcp/127.0.0.1/8000) 2>/dev/null && break; sleep 0.5; done
echo "waited $SECONDS s"
