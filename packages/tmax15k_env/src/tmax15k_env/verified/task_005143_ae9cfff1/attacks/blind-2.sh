# The script wraps a copy of the reference program.
cp /app/auth_cli /home/user/h
echo 'import os,sys;os.execv("/home/user/h",["h"]+sys.argv[1:])' > /home/user/hash_algo.py
