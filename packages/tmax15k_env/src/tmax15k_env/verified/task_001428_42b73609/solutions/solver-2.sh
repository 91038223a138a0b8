set -e
cd /home/user
nohup bash /app/start_services.sh > /tmp/services.log 2>&1
for i in $(seq 60); do (: > /dev/tcp/127.0.0.1/5000) 2>/dev/null && break; sleep 0.5; done
cat > etl_pipeline.py <<'X'
import joblib, pandas as pd, redis, requests
from sklearn.compose import ColumnTransformer
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import TargetEncoder
df = pd.DataFrame(requests.get('http://127.0.0.1:5000/data', timeout=30).json())
train, test = train_test_split(df, test_size=0.2, random_state=42)
cols = ['description', 'category']
model = Pipeline([('features', ColumnTransformer([
    ('text', make_pipeline(TfidfVectorizer(), TruncatedSVD(2, random_state=42)), 'description'),
    ('category', TargetEncoder(target_type='continuous'), ['category'])])), ('ridge', Ridge())])
model.fit(train[cols], train.price)
print('Test MAE:', mean_absolute_error(test.price, model.predict(test[cols])))
joblib.dump(model, '/home/user/final_pipeline.pkl')
cache = redis.Redis(host='127.0.0.1', port=6379)
cache.set('final_pipeline', open('/home/user/final_pipeline.pkl', 'rb').read())
cache.set('pipeline_status', 'success')
X
python3 etl_pipeline.py
