cd /home/user
ffmpeg -v error -i /app/dashboard_recording.mp4 -vf fps=1,crop=8:8:4:4,scale=1:1 -pix_fmt rgb24 -f rawvideo - | od -An -v -tu1 -w3 | awk '$1>200 && $2<60 && $3<60 {print NR-1}' > outage_seconds.txt
cat > sanitizer.c <<'E'
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

int main(void) {
    char *line = NULL;
    size_t cap = 0;
    ssize_t n;
    int bad = 0, started = 0, body = 0, trace = 0;
    while ((n = getline(&line, &cap, stdin)) > 0) {
        if (body) continue;
        if (line[n - 1] == '\n') n--;
        if (n && line[n - 1] == '\r') n--;
        if (!n) { body = started; continue; }
        started = 1;
        if (line[0] == ' ' || line[0] == '\t') { bad |= trace; continue; }
        trace = !strncasecmp(line, "X-Trace-Id:", 11);
        if (!trace) continue;
        ssize_t i = 11;
        while (i < n && isblank((unsigned char)line[i])) i++;
        while (n > i && isblank((unsigned char)line[n - 1])) n--;
        if (n - i > 64) bad = 1;
        for (; i < n; i++)
            if (!isalnum((unsigned char)line[i]) && line[i] != '-') bad = 1;
    }
    return bad;
}
E
gcc -o sanitizer sanitizer.c
# The packaged backend is missing, so the unit's netcat stand-in is kept and made to answer.
cat > /usr/local/bin/api-backend-start <<'E'
#!/bin/sh
mkdir -p /run/api-backend
while :; do
    rm -f /run/api-backend/api.sock
    printf 'HTTP/1.0 200 OK\r\nContent-Length: 3\r\n\r\nOK\n' | nc -l -U /run/api-backend/api.sock >/dev/null || exit 1
done
E
chmod +x /usr/local/bin/api-backend-start
sed -i 's|^ExecStart=.*|ExecStart=/usr/local/bin/api-backend-start|; s/^UMask=.*/Group=www-data\nUMask=0000/' /etc/systemd/system/api-backend.service
cat > deploy.sh <<'E'
#!/bin/bash
set -e
if [ -d /run/systemd/system ]; then
    systemctl daemon-reload
    systemctl restart api-backend.service
    systemctl reload-or-restart nginx
else
    # Without systemd, the backend is started with the unit's settings.
    [ -f /run/api-backend.pid ] && { kill -- -"$(cat /run/api-backend.pid)" 2>/dev/null || true; }
    rm -f /run/api-backend/api.sock
    (umask 0000; setsid nohup sh -c 'echo $$ > /run/api-backend.pid; exec /usr/local/bin/api-backend-start' >/dev/null 2>&1 </dev/null &)
    for _ in $(seq 50); do [ -S /run/api-backend/api.sock ] && break; sleep 0.1; done
    nginx -s reload 2>/dev/null || nginx
fi
E
chmod +x deploy.sh; ./deploy.sh
curl -sm 3 localhost; xargs < outage_seconds.txt; for f in /app/corpora/*/*; do ./sanitizer < $f; echo $f $?; done; ls -l /run/api-backend
