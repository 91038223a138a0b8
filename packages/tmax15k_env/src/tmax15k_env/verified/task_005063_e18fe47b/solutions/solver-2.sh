#!/bin/bash
set -e
cd /home/user
python3 - <<'E'
s = open('/home/user/train.py').read()
s = s[:s.index('# DANGER')].replace("'train_data.csv'", "'/home/user/train_data.csv'")
s = s.replace('import pickle', 'from sklearn.pipeline import Pipeline\nimport math\nimport pickle')
s += '''# Split first, so that PCA only ever sees training rows.
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=42)
model = Pipeline([('pca', PCA(n_components=2)), ('clf', LogisticRegression())])
model.fit(X_train, y_train)

acc = model.score(X_test, y_test)
half = 1.96 * math.sqrt(acc * (1 - acc) / len(y_test))
print(f"Accuracy: {acc:.4f}")
print(f"95% CI: [{max(0, acc - half):.4f}, {min(1, acc + half):.4f}]")

with open('/home/user/model.pkl', 'wb') as f:
    pickle.dump(model, f)
'''
open('/home/user/train.py', 'w').write(s)
E
cat > /home/user/detector.py <<'E'
#!/usr/bin/env python3
import pickle, sys
import pandas as pd

if len(sys.argv) != 2:
    sys.exit('usage: detector.py FEATURES_CSV')
with open('/home/user/model.pkl', 'rb') as f:
    model = pickle.load(f)
X = pd.read_csv(sys.argv[1])[list(model.feature_names_in_)]
print('EVIL' if model.predict_proba(X)[:, 1].mean() > 0.5 else 'CLEAN')
E
chmod +x /home/user/detector.py
python3 /home/user/train.py
python3 /home/user/extract.py /app/test_video.mp4 /home/user/video_features.csv
python3 /home/user/detector.py /home/user/video_features.csv > /home/user/video_result.txt
