#!/bin/bash
set -e
cd /home/user; mkdir -p incoming backup src bin
cat > src/watcher.c <<'E'
#include <openssl/evp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>
#define WATCH "/home/user/incoming"
#define ARCHIVE "/home/user/backup/master.tar"
#define LOG "/home/user/backup/watcher.log"

static int hash_file(const char *name, char *hex) {
    FILE *f = fopen(name, "rb");
    if (!f) return -1;
    unsigned char buf[65536], md[32];
    EVP_MD_CTX *c = EVP_MD_CTX_new();
    EVP_DigestInit_ex(c, EVP_sha256(), NULL);
    for (size_t n; (n = fread(buf, 1, sizeof buf, f));) EVP_DigestUpdate(c, buf, n);
    EVP_DigestFinal_ex(c, md, NULL);
    EVP_MD_CTX_free(c);
    int err = ferror(f);
    fclose(f);
    for (int i = 0; i < 32; i++) sprintf(hex + 2 * i, "%02x", md[i]);
    return err;
}
/* The log is the persistent record of what has been archived. */
static int seen(const char *hex) {
    FILE *f = fopen(LOG, "r");
    if (!f) return 0;
    char line[512];
    int found = 0;
    while (!found && fgets(line, sizeof line, f))
        found = !strncmp(line, "ADDED ", 6) && !strncmp(strrchr(line, ' ') + 1, hex, 64);
    fclose(f);
    return found;
}
static int archive(const char *name) {
    int st;
    pid_t p = fork();
    if (!p) { execlp("tar", "tar", "-rf", ARCHIVE, "--no-unquote", "--", name, (char *)NULL); _exit(127); }
    return p < 0 || waitpid(p, &st, 0) < 0 || st != 0;
}
static void process(const char *name) {
    const char *ext = strrchr(name, '.');
    char hex[65];
    if (!ext || strcmp(ext, ".dat")) return;
    if (hash_file(name, hex)) { perror(name); return; }
    int dup = seen(hex);
    if (dup ? unlink(name) : archive(name)) { fprintf(stderr, "failed to handle %s\n", name); return; }
    FILE *log = fopen(LOG, "a");
    if (!log) { perror(LOG); return; }
    fprintf(log, "%s %s %s\n", dup ? "DUPLICATE" : "ADDED", name, hex);
    fclose(log);
}
int main(void) {
    sigset_t set;
    sigemptyset(&set); sigaddset(&set, SIGINT); sigaddset(&set, SIGTERM);
    sigprocmask(SIG_BLOCK, &set, NULL);
    struct pollfd p[2] = {{inotify_init1(IN_CLOEXEC), POLLIN, 0}, {signalfd(-1, &set, SFD_CLOEXEC), POLLIN, 0}};
    if (p[1].fd < 0 || chdir(WATCH) || inotify_add_watch(p[0].fd, WATCH, IN_CLOSE_WRITE) < 0) { perror("setup"); return 1; }
    _Alignas(struct inotify_event) char buf[65536];
    while (poll(p, 2, -1) >= 0) {
        ssize_t n = p[0].revents ? read(p[0].fd, buf, sizeof buf) : 0;
        for (ssize_t i = 0; i < n;) {
            struct inotify_event *e = (void *)(buf + i);
            if (e->len) process(e->name);
            i += sizeof *e + e->len;
        }
        if (p[1].revents) break;
    }
    close(p[0].fd); close(p[1].fd);
    return 0;
}
E
gcc -O2 -Wall src/watcher.c -o bin/watcher -lcrypto
