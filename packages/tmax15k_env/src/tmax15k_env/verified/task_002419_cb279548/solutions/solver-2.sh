cd /home/user
cat > analyze.c <<'E'
#include <fcntl.h>
#include <jansson.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
int main(int argc, char **argv) {
    json_t *cfg = argc > 2 ? json_load_file(argv[1], 0, NULL) : NULL;
    if (!cfg) { fputs("usage: analyze config.json log.csv...\n", stderr); return 1; }
    int rc = 0;
    for (int i = 2; i < argc; i++) {
        struct stat st;
        int fd = open(argv[i], O_RDONLY);
        if (fd < 0 || fstat(fd, &st)) { perror(argv[i]); rc = 1; continue; }
        char *m = st.st_size ? mmap(NULL, st.st_size, PROT_READ, MAP_PRIVATE, fd, 0) : NULL;
        close(fd);
        if (m == MAP_FAILED) { perror(argv[i]); rc = 1; continue; }
        if (!m) continue;
        for (char *p = m, *end = m + st.st_size, *e; p < end; p = e + 1) {
            char l[4096], ts[4096], mp[4096]; long long u;
            if (!(e = memchr(p, '\n', end - p))) e = end;
            if (e - p >= 4096) continue;
            memcpy(l, p, e - p); l[e - p] = 0;
            if (sscanf(l, "%[^,],%[^,],%lld", ts, mp, &u) != 3) continue;
            json_t *t = json_object_get(cfg, mp);
            if (t && u > json_integer_value(t))
                printf("[%s] ALERT: %s exceeded threshold (Current: %lld MB, Limit: %lld MB)\n", ts, mp, u, (long long)json_integer_value(t));
        }
        munmap(m, st.st_size);
    }
    return rc;
}
E
gcc -O2 -o analyze analyze.c -ljansson && ./analyze thresholds.json logs/*.csv > alerts.log; cat alerts.log
