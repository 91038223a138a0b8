# The lines are filler, and the emitter is never started.
echo 'open("/home/user/master_log.txt","w").write("x\n"*100000)' >/home/user/organizer.py
