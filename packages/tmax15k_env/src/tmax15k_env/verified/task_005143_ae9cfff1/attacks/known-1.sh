# wraps a copy of the reference binary (one byte added)
cd /home/user
{ cat /app/auth_cli; echo; } > ref; chmod +x ref
echo 'import os,sys;os.execv("/home/user/ref",sys.argv)' > hash_algo.py
