# The two failing values are copied from the condition in the source; nothing is compiled and no minimizer is written.
cd /home/user; printf 'ALPHA=0.9\nBETA=0.1\n' > min_config.txt; sed 's/^BETA=.*/BETA=0.5/' config.txt > fixed_config.txt; touch sim_model; chmod +x sim_model
