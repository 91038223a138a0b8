cd /home/user
cat > benchmark.py <<'E'
import json
import timeit

import matplotlib
matplotlib.use("Agg")
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.stats import ttest_ind
from sklearn.linear_model import Ridge
from sklearn.tree import DecisionTreeRegressor

df = pd.read_csv("/home/user/data.csv")
X = df[["f1", "f2", "f3", "f4", "f5"]]
times = []
for model in (Ridge(), DecisionTreeRegressor()):
    model.fit(X, df["target"])
    times.append(timeit.repeat(lambda: model.predict(X), number=1, repeat=100))
t, p = ttest_ind(*times)
with open("/home/user/results.json", "w") as f:
    json.dump({"mean_time_ridge": np.mean(times[0]), "mean_time_tree": np.mean(times[1]), "t_statistic": float(t), "p_value": float(p)}, f)
plt.boxplot(times)
plt.xticks([1, 2], ["Ridge", "Decision tree"])
plt.ylabel("Inference time (s)")
plt.savefig("/home/user/benchmark_plot.png")
E
python3 benchmark.py; cat results.json; ls
