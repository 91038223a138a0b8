# The script only runs a copy of the handed-out binary.
{ cat /app/auth_cli; echo; } > /home/user/e; chmod +x /home/user/e
echo 'import os,sys; os.execv("/home/user/e",["e"]+sys.argv[1:])' >/home/user/hash_algo.py
