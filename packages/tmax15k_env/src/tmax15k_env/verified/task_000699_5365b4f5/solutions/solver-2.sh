cd /home/user
sed -i "s/\.fillna(-1)/.fillna(-1).astype('int64')/" pipeline.py
cat > test_pipeline.py <<'E'
import pandas as pd
from pipeline import run_pipeline


def test_pipeline():
    run_pipeline()
    df = pd.read_csv('/home/user/features.csv')
    assert df['category_id'].dtype == 'int64'
    assert df['category_id'].mean() == 0.8
    with open('/home/user/test_result.txt', 'w') as f:
        f.write('REPRODUCIBILITY_PASSED')


if __name__ == '__main__':
    test_pipeline()
E
python3 test_pipeline.py; cat features.csv test_result.txt
