set -e
sed -i 's/# Missing step.*/dt = 0.1 * (1.0 + K)/; s/# Buggy constant.*/# Euler integration with an adaptive step./' /home/user/decay_simulator.py
printf '>a\nACGT\n' | python3 /home/user/decay_simulator.py
