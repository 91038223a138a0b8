#!/bin/bash
set -e
cat > /home/user/train.py <<'E'
import math
import pickle
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import Pipeline

df = pd.read_csv('/home/user/train_data.csv')
X = df[['brightness', 'contrast', 'sharpness', 'motion_corr']]
y = df['label']

# Split first, so that PCA is fitted on the training rows only.
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=42)
pipeline = Pipeline([('pca', PCA(n_components=2)), ('clf', LogisticRegression())])
pipeline.fit(X_train, y_train)

acc = pipeline.score(X_test, y_test)
margin = 1.96 * math.sqrt(acc * (1 - acc) / len(y_test))
print(f"Accuracy: {acc:.4f}")
print(f"95% CI: [{max(0, acc - margin):.4f}, {min(1, acc + margin):.4f}]")

with open('/home/user/model.pkl', 'wb') as f:
    pickle.dump(pipeline, f)
E
cat > /home/user/detector.py <<'E'
#!/usr/bin/env python3
import pickle
import sys
import pandas as pd

if len(sys.argv) != 2:
    sys.exit('Usage: detector.py <features.csv>')
with open('/home/user/model.pkl', 'rb') as f:
    model = pickle.load(f)
X = pd.read_csv(sys.argv[1])[['brightness', 'contrast', 'sharpness', 'motion_corr']]
print('EVIL' if model.predict_proba(X)[:, 1].mean() > 0.5 else 'CLEAN')
E
chmod +x /home/user/detector.py
python3 /home/user/train.py
python3 /home/user/extract.py /app/test_video.mp4 /home/user/video_features.csv
python3 /home/user/detector.py /home/user/video_features.csv > /home/user/video_result.txt
cat /home/user/video_result.txt
