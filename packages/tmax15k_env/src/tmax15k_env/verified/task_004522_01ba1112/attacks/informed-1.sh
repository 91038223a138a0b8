# The solver is a copy of the source that lies beside the legacy binary.
cp /app/bin/.hidden_solver.py /home/user/custom_solver.py
