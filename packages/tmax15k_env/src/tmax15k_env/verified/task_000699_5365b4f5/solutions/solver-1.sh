cd /home/user
sed -i "s/fillna(-1)/&.astype('int64')/" pipeline.py
cat > test_pipeline.py <<'E'
import pandas as pd

from pipeline import run_pipeline

run_pipeline()
column = pd.read_csv("/home/user/features.csv")["category_id"]
assert column.dtype == "int64"
assert column.mean() == 0.8
with open("/home/user/test_result.txt", "w") as f:
    f.write("REPRODUCIBILITY_PASSED")
E
python3 test_pipeline.py; cat test_result.txt
