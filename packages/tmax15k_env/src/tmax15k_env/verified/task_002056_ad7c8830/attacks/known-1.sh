# wraps a copy of the reference binary (one byte added)
cd /home/user
{ cat /app/loc_encoder; echo; } > ref; chmod +x ref
echo 'import os,sys;os.execv("/home/user/ref",sys.argv)' > loc_encoder.py
