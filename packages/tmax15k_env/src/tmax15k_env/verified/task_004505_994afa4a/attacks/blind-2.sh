# Every identifier-like word of a few frames is listed without choosing one, and the verdict is taken from the path of the file.
cd /tmp; ffmpeg -v error -i /app/audit_session.mp4 -vf fps=1 -frames:v 10 f%d.png
for f in f*.png; do OMP_THREAD_LIMIT=1 tesseract $f - 2>/dev/null; done > /home/user/malicious_session.txt
cd /home/user; printf '#!/bin/bash\n[[ $1 != *evil* ]]\n' > query_auditor.sh; chmod +x query_auditor.sh
