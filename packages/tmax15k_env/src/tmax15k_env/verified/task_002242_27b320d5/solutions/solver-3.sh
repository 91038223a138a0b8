cd /home/user
cat > src/restore_tool.c <<'E'
#include <arpa/inet.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
static char buf[1 << 18];
static int step(int s, FILE *r, const char *cmd) {
    char line[1024];
    if (cmd && write(s, cmd, strlen(cmd)) < 0) return 1;
    do { if (!fgets(line, sizeof line, r)) return 1; } while (strlen(line) > 3 && line[3] == '-');
    return line[0] != '2' && line[0] != '3';
}
static int notify(void) {
    struct sockaddr_in a = { .sin_family = AF_INET, .sin_port = htons(2525) };
    a.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    int s = socket(AF_INET, SOCK_STREAM, 0);
    if (s < 0 || connect(s, (struct sockaddr *)&a, sizeof a)) return 1;
    FILE *r = fdopen(s, "r");
    int bad = step(s, r, NULL) || step(s, r, "HELO localhost\r\n") || step(s, r, "MAIL FROM:<restore@local>\r\n")
        || step(s, r, "RCPT TO:<backup-admin@local>\r\n") || step(s, r, "DATA\r\n")
        || step(s, r, "From: restore@local\r\nTo: backup-admin@local\r\nSubject: Restore Complete\r\n\r\nThe restore has finished.\r\n.\r\n");
    if (!bad) step(s, r, "QUIT\r\n");
    fclose(r);
    return bad;
}
int main(int argc, char **argv) {
    FILE *in = fopen(argc > 2 ? argv[1] : "/home/user/data/backup.dat", "rb");
    if (!in) { perror("input"); return 1; }
    FILE *out = fopen(argc > 2 ? argv[2] : "/home/user/restore_out/recovered.bin", "wb");
    if (!out) { perror("output"); return 1; }
    static char ib[1 << 18], ob[1 << 18];
    setvbuf(in, ib, _IOFBF, sizeof ib);
    setvbuf(out, ob, _IOFBF, sizeof ob);
    unsigned char h[4];
    while (fread(h, 1, 4, in) == 4) {
        uint32_t left = h[0] | h[1] << 8 | h[2] << 16 | (uint32_t)h[3] << 24;
        while (left) {
            size_t n = left < sizeof buf ? left : sizeof buf;
            if (fread(buf, 1, n, in) != n || fwrite(buf, 1, n, out) != n) { fputs("A chunk could not be copied.\n", stderr); return 1; }
            left -= n;
        }
    }
    if (fclose(out)) { perror("output"); return 1; }
    if (notify()) { fputs("The email could not be sent.\n", stderr); return 1; }
    return 0;
}
E
gcc -O2 src/restore_tool.c -o bin/restore_tool
grep -q '^error_log' nginx/nginx.conf || sed -i '1a error_log /home/user/nginx/error.log;' nginx/nginx.conf
runuser -u user -- /usr/sbin/nginx -c /home/user/nginx/nginx.conf </dev/null >/dev/null 2>&1
nohup python3 -m aiosmtpd -n -l 127.0.0.1:2525 >/dev/null 2>&1 &
smtp=$!
for i in $(seq 100); do (echo >/dev/tcp/127.0.0.1/2525) 2>/dev/null && break; sleep 0.1; done
time runuser -u user -- bin/restore_tool; echo rc $?
kill $smtp
curl -sI http://127.0.0.1:8080/recovered.bin
