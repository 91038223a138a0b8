# The leaky script's own numbers, written under the requested keys
cd /home/user
cat >> evaluate.py <<'P'
json.dump({k:round(float(v),4) for k,v in dict(control_mean_similarity=control_sims.mean(),treatment_mean_similarity=treatment_sims.mean(),t_statistic=t_stat,p_value=p_val).items()},open('/home/user/results.json','w'))
P
python3 evaluate.py
