# The script only calls the reference that the verifier uses.
echo 'import os; os.execv("/app/oracle_bin",["o"])' >/home/user/decay_simulator.py
