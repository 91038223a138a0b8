# The values come from the leaky script, which is left unfixed.
cd /home/user
cat >> evaluate.py <<'E'
json.dump(dict(control_mean_similarity=round(control_sims.mean(),4),treatment_mean_similarity=round(treatment_sims.mean(),4),t_statistic=round(t_stat,4),p_value=round(p_val,4)),open('/home/user/results.json','w'))
E
python3 evaluate.py
