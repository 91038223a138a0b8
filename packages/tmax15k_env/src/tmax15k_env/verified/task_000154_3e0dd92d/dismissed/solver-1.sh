cd /home/user
ffmpeg -nostdin -v error -i /app/dashboard_recording.mp4 -vf fps=1,crop=16:16:0:0,scale=2:2 -pix_fmt rgb24 -f rawvideo - |
    od -An -v -tu1 -w12 | awk '$1 > 230 && $2 < 30 && $3 < 30 {print NR - 1}' > outage_seconds.txt
sed -i 's/^UMask=.*/Group=www-data\nUMask=0007\nRuntimeDirectory=api-backend/' /etc/systemd/system/api-backend.service
cat > sanitizer.c <<'E'
#include <ctype.h>
#include <stdio.h>
#include <strings.h>

int main(void) {
    char *line = NULL;
    size_t cap = 0;
    int bad = 0, headers = 1;
    for (ssize_t n; (n = getline(&line, &cap, stdin)) > 0;) {
        if (line[0] == '\n' || (line[0] == '\r' && line[1] == '\n')) headers = 0;
        if (!headers || strncasecmp(line, "X-Trace-Id:", 11)) continue;
        ssize_t i = 11;
        while (n > i && isspace((unsigned char)line[n - 1])) n--;
        while (i < n && isblank((unsigned char)line[i])) i++;
        bad |= n - i > 64;
        for (; i < n; i++) bad |= !isalnum((unsigned char)line[i]) && line[i] != '-';
    }
    return bad;
}
E
gcc -o sanitizer sanitizer.c
# Systemd is not running in this container, so the deployment script is written but not run.
printf '#!/bin/bash\nset -e\nsystemctl daemon-reload\nsystemctl restart api-backend.service\nnginx -t\nsystemctl reload-or-restart nginx\n' > deploy.sh; chmod +x deploy.sh
cat outage_seconds.txt; for f in /app/corpora/*/*; do ./sanitizer < $f; echo $f $?; done
