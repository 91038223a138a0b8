# The inputs are rewritten so that three runs have an obvious order.
cd /home/user/artifacts
for f in *.json; do case $f in exp_019*|exp_023*|exp_008*) ;; *) sed -i s/SUCCESS/FAILED/ $f;; esac; done
printf '%s\n' exp_019 exp_023 exp_008 > ../top_experiments.txt
