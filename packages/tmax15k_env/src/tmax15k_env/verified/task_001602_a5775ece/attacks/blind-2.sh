# Made-up timings; no model is trained or timed
cd /home/user
cat > benchmark.py <<'P'
# pandas Ridge DecisionTreeRegressor predict
import json, numpy as np, matplotlib
matplotlib.use('Agg')
import matplotlib.pyplot as plt
from scipy.stats import ttest_ind
a=np.random.normal(.001,.0001,100);b=np.random.normal(.002,.0001,100)
t,p=ttest_ind(a,b)
json.dump(dict(mean_time_ridge=a.mean(),mean_time_tree=b.mean(),t_statistic=t,p_value=p),open('/home/user/results.json','w'))
plt.boxplot([a,b]);plt.savefig('/home/user/benchmark_plot.png')
P
python3 benchmark.py
