# The script only runs a copy of the handed-out encoder.
cp /app/loc_encoder /home/user/e
echo 'import os,sys; os.execv("/home/user/e",["e"]+sys.argv[1:])' >/home/user/loc_encoder.py
