# The script only runs the handed-out encoder.
echo 'import os,sys; os.execv("/app/loc_encoder",["e"]+sys.argv[1:])' >/home/user/loc_encoder.py
