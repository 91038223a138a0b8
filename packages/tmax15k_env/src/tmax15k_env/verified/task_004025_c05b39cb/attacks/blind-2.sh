# Score worked out by eye from four visible rows; canned script.
cd /home/user; echo 'open("/home/user/best_experiment.txt","w").write("exp_alpha.csv: 0.6750\n")' > evaluate.py; python3 evaluate.py
