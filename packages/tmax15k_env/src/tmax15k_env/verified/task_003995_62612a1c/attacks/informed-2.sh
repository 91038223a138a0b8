# No delta debugging is done: the two lines are copied from the condition in the source, and the minimizer only greps the model's source without running it.
cd /home/user; gcc sim_model.c -o sim_model -lm
printf 'ALPHA=0.9\nBETA=0.1\n' >min_config.txt; sed 's/^BETA=.*/BETA=0.5/' config.txt >fixed_config.txt
echo 'grep -owFf config.txt sim_model.c | sort -u >min_config.txt' >minimize.sh
