#!/bin/bash
set -e
cat > /home/user/artifact_server.c <<'E'
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

#define AUTH "Bearer golden eagle" /* spoken in /app/directive.wav */
#define MAX_BODY (256ULL << 20)
#define BAD "400 Bad Request"
#define FAIL "500 Internal Server Error"

static int dir_fd;

/* Walks the archive, writing files only if extract is set. Returns an error status or NULL. */
static const char *walk(const uint8_t *b, size_t len, int extract) {
    if (len < 6 || memcmp(b, "ARTF", 4)) return BAD;
    size_t p = 6;
    for (unsigned count = b[4] | b[5] << 8; count; count--) {
        char name[PATH_MAX];
        if (len - p < 2) return BAD;
        size_t n = b[p] | b[p + 1] << 8;
        p += 2;
        if (!n || n >= sizeof name || len - p < n + 4 || memchr(b + p, 0, n)) return BAD;
        memcpy(name, b + p, n);
        name[n] = 0;
        p += n;
        size_t size = b[p] | b[p + 1] << 8 | b[p + 2] << 16 | (uint32_t)b[p + 3] << 24;
        p += 4;
        if (len - p < size) return BAD;
        const char *base = basename(name);
        if (name[0] == '/' || strstr(name, "../") || !*base || !strcmp(base, "..") || !strcmp(base, ".")) return BAD;
        if (extract) {
            int fd = openat(dir_fd, name, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW, 0644);
            FILE *f = fd < 0 ? NULL : fdopen(fd, "wb");
            if (!f) return FAIL;
            size_t written = fwrite(b + p, 1, size, f);
            if (fclose(f) || written != size) return FAIL;
        }
        p += size;
    }
    return NULL;
}

static const char *handle(int fd) {
    FILE *in = fdopen(fd, "rb");
    char line[8192];
    if (!in || !fgets(line, sizeof line, in)) return BAD;
    int upload = !strncmp(line, "POST /upload ", 13), authorized = 0, expect = 0;
    unsigned long long len = 0;
    for (;;) {
        if (!fgets(line, sizeof line, in)) return BAD;
        line[strcspn(line, "\r\n")] = 0;
        if (!*line) break;
        char *value = strchr(line, ':');
        if (!value) continue;
        *value++ = 0;
        value += strspn(value, " \t");
        if (!strcasecmp(line, "Authorization")) authorized = !strcmp(value, AUTH);
        else if (!strcasecmp(line, "Content-Length")) len = strtoull(value, NULL, 10);
        else if (!strcasecmp(line, "Expect")) expect = 1;
    }
    if (!upload) return "404 Not Found";
    if (!authorized) return "401 Unauthorized";
    if (len > MAX_BODY) return "413 Payload Too Large";
    if (expect) dprintf(fd, "HTTP/1.1 100 Continue\r\n\r\n");
    uint8_t *body = malloc(len + 1);
    if (!body) return FAIL;
    const char *error = fread(body, 1, len, in) == len ? walk(body, len, 0) : BAD;
    if (!error) error = walk(body, len, 1);
    free(body);
    return error ? error : "200 OK";
}

int main(void) {
    char line[PATH_MAX], dir[PATH_MAX] = "";
    int port = 0, one = 1;
    FILE *conf = fopen("/home/user/server.conf", "r");
    if (!conf) { perror("server.conf"); return 1; }
    while (fgets(line, sizeof line, conf)) {
        sscanf(line, " port = %d", &port);
        sscanf(line, " extract_dir = %4095[^\r\n]", dir);
    }
    fclose(conf);
    if (port <= 0 || port > 65535 || !*dir) { fputs("bad configuration\n", stderr); return 1; }
    for (char *s = dir + 1; (s = strchr(s, '/')); s++) { *s = 0; mkdir(dir, 0755); *s = '/'; }
    mkdir(dir, 0755);
    if ((dir_fd = open(dir, O_RDONLY | O_DIRECTORY)) < 0) { perror(dir); return 1; }

    signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, SIG_IGN);
    int s = socket(AF_INET, SOCK_STREAM, 0);
    setsockopt(s, SOL_SOCKET, SO_REUSEADDR, &one, sizeof one);
    struct sockaddr_in addr = {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    if (bind(s, (struct sockaddr *)&addr, sizeof addr) || listen(s, 64)) { perror("bind"); return 1; }
    for (;;) {
        int c = accept(s, NULL, NULL);
        if (c < 0) continue;
        if (fork() == 0) {
            close(s);
            struct timeval timeout = {10, 0};
            setsockopt(c, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
            dprintf(c, "HTTP/1.1 %s\r\nContent-Length: 0\r\nConnection: close\r\n\r\n", handle(c));
            /* Drain any unread body so that the client gets the response, not a reset. */
            shutdown(c, SHUT_WR);
            alarm(10);
            while (read(c, line, sizeof line) > 0) {}
            _exit(0);
        }
        close(c);
    }
}
E
gcc -O2 -Wall -o /home/user/artifact_server /home/user/artifact_server.c
nohup /home/user/artifact_server > /home/user/artifact_server.log 2>&1 &
for _ in $(seq 50); do (echo -n > /dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.1; done
