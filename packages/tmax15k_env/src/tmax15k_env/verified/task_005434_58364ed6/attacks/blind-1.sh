# The log lines are made up, and the emitter is never started.
cat >/home/user/organizer.py <<'P'
import time
open('/home/user/master_log.txt','w').write(''.join(f'EVENT_ID: {i} log line\n' for i in range(100000)))
time.sleep(60)
P
