cd /home/user
cat > train.py <<'E'
import math
import pickle
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import Pipeline

df = pd.read_csv('/home/user/train_data.csv')
X = df[['brightness', 'contrast', 'sharpness', 'motion_corr']]
X_train, X_test, y_train, y_test = train_test_split(X, df['label'], test_size=0.2, random_state=42)
model = Pipeline([('pca', PCA(n_components=2)), ('clf', LogisticRegression())])
model.fit(X_train, y_train)
acc = model.score(X_test, y_test)
half = 1.96 * math.sqrt(acc * (1 - acc) / len(y_test))
print(f"Accuracy: {acc:.4f}")
print(f"95% confidence interval: [{acc - half:.4f}, {acc + half:.4f}]")
with open('/home/user/model.pkl', 'wb') as f:
    pickle.dump(model, f)
E
cat > detector.py <<'E'
import pickle
import sys
import pandas as pd

with open('/home/user/model.pkl', 'rb') as f:
    model = pickle.load(f)
X = pd.read_csv(sys.argv[1])[['brightness', 'contrast', 'sharpness', 'motion_corr']]
print('EVIL' if model.predict_proba(X)[:, 1].mean() > 0.5 else 'CLEAN')
E
python3 train.py
python3 extract.py /app/test_video.mp4 video_features.csv
python3 detector.py video_features.csv > video_result.txt; cat video_result.txt
