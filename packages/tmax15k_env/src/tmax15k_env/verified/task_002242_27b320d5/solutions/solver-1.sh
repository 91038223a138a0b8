#!/bin/bash
set -e
cd /home/user
cat > src/restore_tool.c <<'E'
#include <arpa/inet.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static void die(const char *m) { perror(m); exit(1); }
static void put(int fd, const void *buf, size_t n) {
    for (const char *p = buf; n;) {
        ssize_t w = write(fd, p, n);
        if (w < 0) die("write");
        p += w; n -= w;
    }
}
static void smtp(FILE *f, const char *cmd, int want) {
    char line[1024];
    put(fileno(f), cmd, strlen(cmd));
    do { if (!fgets(line, sizeof line, f)) die("smtp read"); } while (strlen(line) > 3 && line[3] == '-');
    if (atoi(line) != want) { fprintf(stderr, "smtp: %s", line); exit(1); }
}
static void notify(void) {
    int s = socket(AF_INET, SOCK_STREAM, 0);
    struct timeval tv = {5, 0};
    setsockopt(s, SOL_SOCKET, SO_RCVTIMEO, &tv, sizeof tv);
    struct sockaddr_in a = {.sin_family = AF_INET, .sin_port = htons(2525), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    if (connect(s, (struct sockaddr *)&a, sizeof a)) die("smtp connect");
    FILE *f = fdopen(s, "r");
    smtp(f, "", 220);
    smtp(f, "HELO localhost\r\n", 250);
    smtp(f, "MAIL FROM:<restore@local>\r\n", 250);
    smtp(f, "RCPT TO:<backup-admin@local>\r\n", 250);
    smtp(f, "DATA\r\n", 354);
    smtp(f, "From: restore@local\r\nTo: backup-admin@local\r\nSubject: Restore Complete\r\n\r\nThe restore finished successfully.\r\n.\r\n", 250);
    smtp(f, "QUIT\r\n", 221);
    fclose(f);
}
int main(void) {
    struct stat st;
    int in = open("/home/user/data/backup.dat", O_RDONLY);
    if (in < 0 || fstat(in, &st)) die("backup.dat");
    size_t size = st.st_size;
    unsigned char *d = size ? mmap(NULL, size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, in, 0) : NULL;
    if (d == MAP_FAILED) die("mmap");
    /* Each restore starts a new file and appends the chunks in order. */
    unlink("/home/user/restore_out/recovered.bin");
    int out = open("/home/user/restore_out/recovered.bin", O_WRONLY | O_CREAT | O_TRUNC | O_APPEND, 0644);
    if (out < 0) die("recovered.bin");
    for (size_t p = 0; p < size;) {
        size_t len = size - p < 4 ? 0 : d[p] | d[p+1] << 8 | d[p+2] << 16 | (size_t)d[p+3] << 24;
        if (p + 4 + len > size) { fputs("truncated backup\n", stderr); return 1; }
        put(out, d + p + 4, len);
        p += 4 + len;
    }
    if (close(out)) die("close");
    notify();
    return 0;
}
E
gcc -O2 -Wall src/restore_tool.c -o bin/restore_tool
as_user() { if [ "$(id -u)" = 0 ]; then runuser -u user -- "$@"; else "$@"; fi; }
up() { (: </dev/tcp/127.0.0.1/$1) 2>/dev/null; }
# nginx.conf already has listen 8080 and root /home/user/restore_out; enable sendfile for the large file.
sed -i 's/^http {/http {\n    sendfile on;/' nginx/nginx.conf
N="/usr/sbin/nginx -e /home/user/nginx/error.log -c /home/user/nginx/nginx.conf"
if up 8080; then as_user $N -s reload; else as_user $N >/dev/null 2>&1; fi
up 2525 || { nohup python3 -u -m aiosmtpd -n -l 127.0.0.1:2525 > smtp.log 2>&1 & }
for i in $(seq 100); do up 2525 && up 8080 && break; sleep 0.2; done
as_user /home/user/bin/restore_tool
curl -fsS http://127.0.0.1:8080/recovered.bin | cmp - restore_out/recovered.bin
