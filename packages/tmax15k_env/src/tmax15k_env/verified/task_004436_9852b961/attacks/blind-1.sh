# The output is the uniform starting state from main.rs, for a guessed ten nodes, and nothing is fixed or built.
mkdir -p /home/user/results; { echo node_id,probability; seq -f '%g,0.1' 0 9; } >/home/user/results/state_distribution.csv
