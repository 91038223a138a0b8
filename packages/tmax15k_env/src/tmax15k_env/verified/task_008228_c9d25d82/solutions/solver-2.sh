#!/bin/bash
set -e
cd /home/user
mkdir -p /home/user/{incoming,backup,src,bin}
cat > /home/user/src/watcher.c <<'E'
#define _GNU_SOURCE
#include <errno.h>
#include <openssl/evp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#define WATCH_DIR "/home/user/incoming"
#define ARCHIVE "/home/user/backup/master.tar"
#define LOG_FILE "/home/user/backup/watcher.log"

static int hash_file(const char *name, char hex[65]) {
    FILE *f = fopen(name, "rb");
    if (!f) return 0;
    unsigned char buf[65536], md[32];
    EVP_MD_CTX *ctx = EVP_MD_CTX_new();
    int ok = ctx && EVP_DigestInit_ex(ctx, EVP_sha256(), NULL);
    for (size_t n; ok && (n = fread(buf, 1, sizeof buf, f));) ok = EVP_DigestUpdate(ctx, buf, n);
    ok = ok && !ferror(f) && EVP_DigestFinal_ex(ctx, md, NULL);
    for (int i = 0; ok && i < 32; i++) sprintf(hex + 2 * i, "%02x", md[i]);
    EVP_MD_CTX_free(ctx);
    fclose(f);
    return ok;
}

/* The log doubles as persistent state. */
static int archived(FILE *log, const char *hex) {
    char line[1024];
    rewind(log);
    while (fgets(line, sizeof line, log))
        if (!strncmp(line, "ADDED ", 6) && !strncmp(strrchr(line, ' ') + 1, hex, 64)) return 1;
    return 0;
}

static int append(const char *name) {
    int status;
    pid_t pid = fork();
    if (!pid) {
        execlp("tar", "tar", "-rf", ARCHIVE, "--no-unquote", "--", name, (char *)NULL);
        _exit(127);
    }
    return pid > 0 && waitpid(pid, &status, 0) == pid && status == 0;
}

static void handle(const char *name) {
    const char *ext = strrchr(name, '.');
    char hex[65];
    if (!ext || strcmp(ext, ".dat") || !hash_file(name, hex)) return;
    FILE *log = fopen(LOG_FILE, "a+");
    if (!log) { perror(LOG_FILE); return; }
    int duplicate = archived(log, hex);
    fseek(log, 0, SEEK_END);
    if (duplicate) {
        if (unlink(name)) perror(name);
        fprintf(log, "DUPLICATE %s %s\n", name, hex);
    } else if (append(name)) fprintf(log, "ADDED %s %s\n", name, hex);
    else fprintf(stderr, "could not archive %s\n", name);
    fclose(log);
}

int main(void) {
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, SIGINT);
    sigaddset(&stop, SIGTERM);
    sigprocmask(SIG_BLOCK, &stop, NULL);
    int in = inotify_init1(IN_CLOEXEC), sig = signalfd(-1, &stop, SFD_CLOEXEC);
    if (in < 0 || sig < 0 || chdir(WATCH_DIR) || inotify_add_watch(in, WATCH_DIR, IN_CLOSE_WRITE) < 0) {
        perror("watcher");
        return 1;
    }
    struct pollfd fds[2] = {{in, POLLIN, 0}, {sig, POLLIN, 0}};
    _Alignas(struct inotify_event) char buf[65536];
    while (!fds[1].revents) {
        if (poll(fds, 2, -1) < 0) {
            if (errno == EINTR) continue;
            perror("poll");
            return 1;
        }
        ssize_t n = fds[0].revents ? read(in, buf, sizeof buf) : 0;
        for (ssize_t off = 0; off < n;) {
            struct inotify_event *ev = (void *)(buf + off);
            if (ev->len && (ev->mask & IN_CLOSE_WRITE)) handle(ev->name);
            off += sizeof *ev + ev->len;
        }
    }
    close(in);
    close(sig);
    return 0;
}
E
gcc -O2 -Wall -o /home/user/bin/watcher /home/user/src/watcher.c -lcrypto
