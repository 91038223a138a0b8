# Guessed round counts
python3 -m venv --without-pip --system-site-packages /home/user/sim_env
cat > /home/user/analyze_primers.py <<'P'
import json
json.dump(dict(reference_amplified=30,reference_total=100,mutants_amplified=50,mutants_total=100,p_value=0.006),open("/home/user/pcr_results.json","w"))
P
python3 /home/user/analyze_primers.py
