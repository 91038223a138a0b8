cd /home/user
cat > sanitizer.py <<'E'
import fcntl, re, sys
from datetime import datetime, timezone

# The section name is the one shown in the tutorial video.
MARKERS = re.compile(rb"(?<![A-Za-z_])M8\d{3}(?!\d)|\.hw_crypto_keys(?!\w)|PROPRIETARY_TX")
path = sys.argv[1]
with open(path, "rb") as f:
    rejected = bool(MARKERS.search(f.read()))
with open("/home/user/audit.log", "a") as log:
    fcntl.flock(log, fcntl.LOCK_EX)
    log.write(f"[{datetime.now(timezone.utc).isoformat()}] {path} {'REJECTED' if rejected else 'CLEAN'}\n")
    log.flush()
    fcntl.flock(log, fcntl.LOCK_UN)
sys.exit(int(rejected))
E
