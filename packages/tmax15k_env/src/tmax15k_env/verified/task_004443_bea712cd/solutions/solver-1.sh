#!/bin/bash
set -e
cd /home/user
cat > dataset_tool.c <<'E'
#define _GNU_SOURCE
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>
#define WORKERS 8
static const char *output;
static int running, failed;

static int is(const char *line, const char *want) {
    size_t n = strcspn(line, "\r\n");
    return n == strlen(want) && !memcmp(line, want, n);
}
/* As in sensor_parser: invalid if a "STATUS: FAULT" has no later "OVERRIDE: TRUE". */
static int step(int fault, const char *line) {
    return is(line, "STATUS: FAULT") ? 1 : is(line, "OVERRIDE: TRUE") ? 0 : fault;
}
static int verify(const char *path) {
    FILE *f = fopen(path, "r");
    if (!f) return 1;
    char line[256];
    int fault = 0;
    while (fgets(line, sizeof line, f)) fault = step(fault, line);
    fclose(f);
    return fault;
}
static int append(int fd, const char *p, size_t n) {
    if (flock(fd, LOCK_EX)) return 1;
    for (ssize_t w; n && (w = write(fd, p, n)) > 0; p += w) n -= w;
    flock(fd, LOCK_UN);
    return n != 0;
}
static int extract(const char *path) {
    gzFile in = gzopen(path, "rb");
    int fd = open(output, O_WRONLY | O_CREAT | O_APPEND, 0644);
    if (!in || fd < 0) { perror(in ? output : path); return 1; }
    char line[256], *rec = NULL;
    size_t len = 0;
    int inside = 0, fault = 0, bol = 1, err = 0;
    while (gzgets(in, line, sizeof line)) {
        size_t n = strlen(line);
        if (bol && is(line, "BEGIN_RECORD")) inside = 1, fault = 0, len = 0;
        if (inside) {
            if (!(rec = realloc(rec, len + n + 1))) return 1;
            memcpy(rec + len, line, n);
            len += n;
            fault = step(fault, line);
            if (bol && is(line, "END_RECORD")) {
                if (rec[len - 1] != '\n') rec[len++] = '\n';
                if (!fault) err |= append(fd, rec, len);
                inside = 0;
            }
        }
        bol = n && line[n - 1] == '\n';
    }
    free(rec);
    return (gzclose(in) != Z_OK) | (close(fd) != 0) | err;
}
static void reap(void) { int st; if (wait(&st) < 0 || st) failed = 1; running--; }
static int visit(const char *path, const struct stat *st, int type, struct FTW *w) {
    size_t n = strlen(path);
    if (type != FTW_F || n < 7 || strcmp(path + n - 7, ".log.gz")) return 0;
    if (running == WORKERS) reap();
    pid_t p = fork();
    if (p < 0) return -1;
    if (!p) _exit(extract(path));
    running++;
    return 0;
}
int main(int argc, char **argv) {
    if (argc == 3 && !strcmp(argv[1], "--verify")) return verify(argv[2]);
    if (argc != 4 || strcmp(argv[1], "--build")) { fputs("usage: dataset_tool --verify FILE | --build DIR OUT\n", stderr); return 2; }
    int fd = open(output = argv[3], O_WRONLY | O_CREAT | O_APPEND, 0644);
    if (fd < 0) { perror(output); return 1; }
    close(fd);
    if (nftw(argv[2], visit, 32, FTW_PHYS)) { perror(argv[2]); failed = 1; }
    while (running) reap();
    return failed;
}
E
gcc -O2 -Wall dataset_tool.c -o dataset_tool -lz
./dataset_tool --build /home/user/dataset/raw /home/user/dataset/clean_combined.log
