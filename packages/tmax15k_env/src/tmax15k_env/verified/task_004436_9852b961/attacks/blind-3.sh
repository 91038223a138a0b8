# The output holds only the header from the instruction.
mkdir -p /home/user/results; echo node_id,probability >/home/user/results/state_distribution.csv
