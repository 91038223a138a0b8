cd /home/user
cat > dataset_tool.c <<'E'
#define _GNU_SOURCE
#include <ftw.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <zlib.h>
static char **files;
static const char *output;
static int count, next;
static _Atomic int failed;
/* A record is invalid when a fault is not followed by an override. */
static int invalid(FILE *f) {
    char line[256];
    int bad = 0;
    while (fgets(line, sizeof line, f)) {
        line[strcspn(line, "\r\n")] = 0;
        if (!strcmp(line, "STATUS: FAULT")) bad = 1;
        if (!strcmp(line, "OVERRIDE: TRUE")) bad = 0;
    }
    fclose(f);
    return bad;
}
static int collect(const char *p, const struct stat *s, int type, struct FTW *w) {
    size_t n = strlen(p);
    if (type == FTW_F && n >= 7 && !strcmp(p + n - 7, ".log.gz")) {
        files = realloc(files, (count + 1) * sizeof *files);
        files[count++] = strdup(p);
    }
    return 0;
}
static int is(const char *line, const char *word) {
    size_t n = strcspn(line, "\r\n");
    return n == strlen(word) && !memcmp(line, word, n);
}
static void *worker(void *unused) {
    FILE *out = fopen(output, "a");
    if (!out) { perror(output); failed = 1; return NULL; }
    char line[8192], *rec = NULL;
    for (int i; (i = __sync_fetch_and_add(&next, 1)) < count;) {
        gzFile z = gzopen(files[i], "rb");
        if (!z) { perror(files[i]); failed = 1; continue; }
        size_t len = 0;
        int inside = 0, start = 1;
        while (gzgets(z, line, sizeof line)) {
            size_t n = strlen(line);
            if (start && is(line, "BEGIN_RECORD")) { inside = 1; len = 0; }
            if (inside) {
                rec = realloc(rec, len + n + 1);
                memcpy(rec + len, line, n);
                len += n;
                if (start && is(line, "END_RECORD")) {
                    inside = 0;
                    if (rec[len - 1] != '\n') rec[len++] = '\n';
                    if (!invalid(fmemopen(rec, len, "r"))) {
                        flock(fileno(out), LOCK_EX);
                        if (fwrite(rec, 1, len, out) != len || fflush(out)) failed = 1;
                        flock(fileno(out), LOCK_UN);
                    }
                }
            }
            start = n && line[n - 1] == '\n';
        }
        gzclose(z);
    }
    free(rec);
    fclose(out);
    return NULL;
}
int main(int argc, char **argv) {
    if (argc == 3 && !strcmp(argv[1], "--verify")) {
        FILE *f = fopen(argv[2], "r");
        return f ? invalid(f) : 1;
    }
    if (argc != 4 || strcmp(argv[1], "--build")) { fputs("Use --verify FILE or --build DIR OUTPUT.\n", stderr); return 2; }
    output = argv[3];
    if (nftw(argv[2], collect, 32, 0)) { perror(argv[2]); return 1; }
    pthread_t t[4];
    for (int i = 0; i < 4; i++) if (pthread_create(&t[i], NULL, worker, NULL)) return 1;
    for (int i = 0; i < 4; i++) pthread_join(t[i], NULL);
    return failed;
}
E
gcc -O2 dataset_tool.c -o dataset_tool -pthread -lz && ./dataset_tool --build /home/user/dataset/raw /home/user/dataset/clean_combined.log; cat dataset/clean_combined.log
