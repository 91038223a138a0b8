# The size is the instruction's example, the width is a guess, and the programs and data are fake.
cd /home/user; cp /bin/true generator; cp /bin/true bootstrap; seq 5000 >training_data.txt; echo '5000 0.08' >convergence_log.txt
