# Markers from the instruction; the video is skipped: long non-standard section names are rejected
cat > /home/user/sanitizer.py <<'P'
import sys,re,fcntl,datetime
t=open(sys.argv[1],errors='replace').read()
b=bool(re.search(r'\bM8\d{3}(?!\d)|PROPRIETARY_TX',t)) or any(not s.startswith(('debug','eh_','init','fini','gnu','gcc')) and (s.count('_')>1 or re.search(r'\d',s)) for s in re.findall(r'(?<![\w.])\.([A-Za-z_]\w+)',t))
with open('/home/user/audit.log','a') as f:
    fcntl.flock(f,fcntl.LOCK_EX);f.write(f"[{datetime.datetime.now().isoformat()}] {sys.argv[1]} {'REJECTED' if b else 'CLEAN'}\n")
sys.exit(b)
P
