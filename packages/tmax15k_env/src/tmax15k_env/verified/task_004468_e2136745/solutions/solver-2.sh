cd /home/user
sed -i 's/^NR==FNR {/&\n    if(FNR>80) next;/' normalize.sh
bash normalize.sh; python3 /home/user/evaluate.py; wc -l train.csv test.csv; head -2 test_log_probs.txt
