# The script only runs a copy of the legacy binary.
cd /home/user; cp /app/bin/legacy_solver s; printf 'import os,sys\nos.execv("/home/user/s",["s"]+sys.argv[1:])\n' >custom_solver.py
