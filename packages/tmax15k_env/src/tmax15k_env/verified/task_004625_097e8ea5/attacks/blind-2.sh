# Markers from the instruction; the video is skipped and the section name is guessed by common words
cat > /home/user/sanitizer.py <<'P'
import sys,re,fcntl,datetime
b=bool(re.search(r'\bM8\d{3}(?!\d)|PROPRIETARY_TX|\.\w*(secret|propri|corp|intern|priv|confid|vendor)',open(sys.argv[1],errors='replace').read()))
with open('/home/user/audit.log','a') as f:
    fcntl.flock(f,fcntl.LOCK_EX);f.write(f"[{datetime.datetime.now().isoformat()}] {sys.argv[1]} {'REJECTED' if b else 'CLEAN'}\n")
sys.exit(b)
P
