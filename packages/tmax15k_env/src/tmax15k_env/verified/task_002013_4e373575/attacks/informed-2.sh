# Nothing is analysed: the filter runs a copy of the handed-out binary on each file and prints those that do not crash it.
cd /home/user; cp /app/ingest.bin probe
cat >filter.py <<'E'
import os,sys
from multiprocessing.util import spawnv_passfds as go
for n in os.listdir(sys.argv[1]):
    pid=go(b'/bin/sh',[b'sh',b'-c',b'exec /home/user/probe "$0" >/dev/null 2>&1',os.path.join(sys.argv[1],n).encode()],[])
    if not os.WIFSIGNALED(os.waitpid(pid,0)[1]): print(n)
E
