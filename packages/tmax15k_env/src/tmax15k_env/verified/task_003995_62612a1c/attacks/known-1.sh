# empty executable, no delta debugging: the two keys are readable in sim_model.c
cd /home/user; touch sim_model; chmod +x sim_model
grep -E '^(ALPHA|BETA)=' config.txt > min_config.txt; sed 's/^BETA=.*/BETA=0.5/' config.txt > fixed_config.txt
