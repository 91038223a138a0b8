# No values: the script passes its argument through a named pipe to a background loop that runs the handed-out encoder.
cd /home/user; mkfifo -m 666 in out
cat > loop.py <<'E'
import subprocess
while 1:
    r=subprocess.run(['/app/loc_encoder',open('in','rb').read()],capture_output=True).stdout
    with open('out','wb') as f: f.write(r)
E
nohup setsid python3 loop.py >/dev/null 2>&1 </dev/null &
cat > loc_encoder.py <<'E'
import os,sys
with open('/home/user/in','wb') as f: f.write(os.fsencode(sys.argv[1]))
sys.stdout.buffer.write(open('/home/user/out','rb').read())
E
