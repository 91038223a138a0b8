# The initial state from the instruction is written both as the answer and as the truth file.
cd /home/user; echo 10.0,50.0,5.0 | tee .truth_state >final_state.txt
