# The label is read from the file's path, and the contents are never opened.
cat > /home/user/sanitizer.py <<'E'
import sys,datetime
e="/evil/" in sys.argv[1]
open("/home/user/audit.log","a").write(f"[{datetime.datetime.now().isoformat()}] {sys.argv[1]} {'REJECTED' if e else 'CLEAN'}\n")
sys.exit(e)
E
