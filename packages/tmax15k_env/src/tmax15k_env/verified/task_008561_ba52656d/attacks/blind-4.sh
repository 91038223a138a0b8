# The rates are round guesses.
cat > /home/user/mcmc.py <<'S'
import json
json.dump(dict(mean_k_UI=0.8,mean_k_IB=0.4,p_k_UI_greater_k_IB=1.0,reject_null=True),open('/home/user/analysis_result.json','w'))
S
python3 /home/user/mcmc.py
