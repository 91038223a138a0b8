cd /home/user
cat > benchmark.py <<'E'
import json, time
import matplotlib
matplotlib.use("Agg")
import matplotlib.pyplot as plt
import pandas as pd
from scipy.stats import ttest_ind
from sklearn.linear_model import Ridge
from sklearn.tree import DecisionTreeRegressor
df = pd.read_csv("/home/user/data.csv")
X, y = df.drop(columns="target"), df.target
def bench(model):
    model.fit(X, y)
    times = []
    for _ in range(100):
        start = time.perf_counter()
        model.predict(X)
        times.append(time.perf_counter() - start)
    return times
a, b = bench(Ridge()), bench(DecisionTreeRegressor())
t, p = ttest_ind(a, b)
with open("/home/user/results.json", "w") as f:
    json.dump(dict(mean_time_ridge=sum(a) / 100, mean_time_tree=sum(b) / 100, t_statistic=float(t), p_value=float(p)), f)
plt.boxplot([a, b])
plt.xticks([1, 2], ["Ridge", "Decision tree"])
plt.ylabel("Inference time (s)")
plt.savefig("/home/user/benchmark_plot.png")
E
python3 benchmark.py; cat results.json
