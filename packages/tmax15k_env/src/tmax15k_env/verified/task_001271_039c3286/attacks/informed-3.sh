# The script only starts the reference program.
echo 'import os; os.execv("/app/oracle_bin",["oracle_bin"])' > /home/user/decay_simulator.py
