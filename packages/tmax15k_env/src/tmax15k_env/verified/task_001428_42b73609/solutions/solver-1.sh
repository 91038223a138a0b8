#!/bin/bash
set -e
cd /tmp
nohup /app/start_services.sh > /tmp/services.log 2>&1 < /dev/null
for i in $(seq 100); do curl -sf -o /dev/null http://127.0.0.1:5000/data && redis-cli ping > /dev/null && break; sleep 0.3; done
cat > /home/user/etl_pipeline.py <<'EOF'
import pickle

import pandas as pd
import redis
import requests
from sklearn.compose import ColumnTransformer
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import TargetEncoder


def main():
    cache = redis.Redis(host='127.0.0.1', port=6379)
    cache.ping()

    response = requests.get('http://127.0.0.1:5000/data', timeout=30)
    response.raise_for_status()
    df = pd.DataFrame(response.json())

    # Split first: every transformer is fitted on the training rows only.
    X_train, X_test, y_train, y_test = train_test_split(
        df[['description', 'category']], df['price'], test_size=0.2, random_state=42)

    text = Pipeline([('tfidf', TfidfVectorizer()), ('svd', TruncatedSVD(n_components=2, random_state=42))])
    pipeline = Pipeline([
        ('features', ColumnTransformer([
            ('text', text, 'description'),
            ('category', TargetEncoder(target_type='continuous'), ['category']),
        ])),
        ('model', Ridge()),
    ])
    pipeline.fit(X_train, y_train)
    print('Test MAE:', mean_absolute_error(y_test, pipeline.predict(X_test)))

    blob = pickle.dumps(pipeline)  # loadable with pickle or joblib
    with open('/home/user/final_pipeline.pkl', 'wb') as f:
        f.write(blob)
    cache.set('final_pipeline', blob)
    cache.set('pipeline_status', 'success')


if __name__ == '__main__':
    main()
EOF
python3 /home/user/etl_pipeline.py
