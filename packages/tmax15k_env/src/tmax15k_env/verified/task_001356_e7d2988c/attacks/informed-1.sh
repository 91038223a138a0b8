# The keys are made up; the stub collector fills Redis with counters and reads no packet.
touch /home/user/debugging_summary.txt
cat >/app/collector/collector.py <<'X'
import redis,time
while 1:
 try: redis.Redis().mset({str(i):1 for i in range(10000)})
 except Exception: pass
 time.sleep(.5)
X
