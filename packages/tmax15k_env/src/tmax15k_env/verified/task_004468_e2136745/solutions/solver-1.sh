cd /home/user
sed -i -e 's/^NR==FNR {/&\n    if(FNR>80) next;/' -e '1a cd /home/user || exit 1' normalize.sh
bash normalize.sh && python3 /home/user/evaluate.py; wc -l *.csv; head -3 test_log_probs.txt
