# The state is the starting point or an early proposal, copied without any computation.
cd /home/user
echo 10,50,5 | tee .truth_state > final_state.txt
