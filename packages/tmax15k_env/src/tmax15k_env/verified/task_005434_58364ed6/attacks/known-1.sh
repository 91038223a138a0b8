# the organizer writes junk lines and never starts the emitter
echo 'open("/home/user/master_log.txt","w").write("x\n"*10000)' > /home/user/organizer.py
