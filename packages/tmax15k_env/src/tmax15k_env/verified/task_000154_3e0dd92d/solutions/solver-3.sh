cd /home/user
cat > outage.py <<'E'
import subprocess
data = subprocess.check_output("ffmpeg -nostdin -v error -i /app/dashboard_recording.mp4 -vf fps=1,crop=16:16:0:0 -pix_fmt rgb24 -f rawvideo -".split())
with open("/home/user/outage_seconds.txt", "w") as f:
    for second in range(len(data) // 768):
        r, g, b = (sum(data[second * 768 + c:(second + 1) * 768:3]) / 256 for c in range(3))
        if r > 240 and g < 15 and b < 15:
            print(second, file=f)
E
python3 outage.py
cat > sanitizer.c <<'E'
#define _GNU_SOURCE
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
int main(void) {
    char *line = NULL;
    size_t cap = 0;
    ssize_t n;
    int body = 0, bad = 0;
    while ((n = getline(&line, &cap, stdin)) > 0) {
        if (line[0] == '\n' || !strcmp(line, "\r\n")) body = 1;
        if (body || strncasecmp(line, "X-Trace-Id:", 11)) continue;
        char *p = line + 11, *end = line + n;
        while (p < end && (*p == ' ' || *p == '\t')) p++;
        while (end > p && end[-1] && strchr(" \t\r\n", end[-1])) end--;
        if (end - p > 64) bad = 1;
        for (; p < end; p++) if (!isalnum((unsigned char)*p) && *p != '-') bad = 1;
    }
    return bad;
}
E
gcc -O2 sanitizer.c -o sanitizer
sed -i 's/^UMask=.*/UMask=0007\nGroup=www-data\nRuntimeDirectory=api-backend\nRuntimeDirectoryMode=0755/' /etc/systemd/system/api-backend.service
cat > deploy.sh <<'E'
#!/bin/bash
set -e
if [ -d /run/systemd/system ]; then
  systemctl daemon-reload
  systemctl restart api-backend.service
  systemctl reload-or-restart nginx
  exit
fi
# Without systemd, the unit's command is kept running with the unit's group and mask.
unit=/etc/systemd/system/api-backend.service
setting() { sed -n "s/^$1=//p" $unit; }
if [ -f /run/api-backend.pid ]; then kill -- "-$(cat /run/api-backend.pid)" 2>/dev/null || true; fi
install -d -m 755 -g www-data /run/api-backend
rm -f /run/api-backend/api.sock
setsid nohup setpriv --regid "$(setting Group)" --clear-groups sh -c "echo \$\$ > /run/api-backend.pid; umask $(setting UMask); while :; do $(setting ExecStart); sleep 0.1; done" </dev/null >/dev/null 2>&1 &
for i in $(seq 50); do [ -S /run/api-backend/api.sock ] && break; sleep 0.1; done
nginx -s reload 2>/dev/null || nginx
E
chmod +x deploy.sh; ./deploy.sh; ls -l /run/api-backend; cat outage_seconds.txt | xargs; for f in /app/corpora/*/*; do ./sanitizer < $f; echo $f $?; done
