cd /home/user
sed -i 's/# Missing step size adaptation/dt = 0.1 * (1.0 + K)/; s/# Buggy constant step size integration/# Euler integration with the step size adapted to K./' decay_simulator.py
printf '>a\nACGT\n' | python3 decay_simulator.py
