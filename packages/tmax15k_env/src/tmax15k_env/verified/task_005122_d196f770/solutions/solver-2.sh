mkdir -p /home/user/src; cd /home/user/src
cat > fast_packer.c <<'E'
/* Format: "ARTF01", u32 count, then per file u16 name length, name, u32 size, data, u32 CRC-32 (little-endian). */
#define _GNU_SOURCE
#include <ctype.h>
#include <dirent.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
static uint32_t T[8][256];
static void die(const char *s) { perror(s); exit(1); }
static uint32_t crc32(const unsigned char *p, size_t n) {
    uint32_t c = ~0u;
    for (; n >= 8; p += 8, n -= 8)
        c = T[7][(c ^ p[0]) & 255] ^ T[6][((c >> 8) ^ p[1]) & 255] ^ T[5][((c >> 16) ^ p[2]) & 255] ^
            T[4][(c >> 24) ^ p[3]] ^ T[3][p[4]] ^ T[2][p[5]] ^ T[1][p[6]] ^ T[0][p[7]];
    while (n--) c = T[0][(c ^ *p++) & 255] ^ (c >> 8);
    return ~c;
}
static char *version(char *s, unsigned long long v[3]) {
    for (int i = 0; i < 3; i++) {
        if (!isdigit((unsigned char)*s)) return NULL;
        v[i] = strtoull(s, &s, 10);
        if (i < 2 && *s++ != '.') return NULL;
    }
    return s;
}
static int cmp(const void *a, const void *b) { return strcmp(*(char *const *)a, *(char *const *)b); }
static void le(FILE *f, uint32_t v, int n) { for (; n--; v >>= 8) putc_unlocked(v & 255, f); }
int main(int argc, char **argv) {
    unsigned long long min[3], v[3];
    char *end;
    if (argc != 4 || !(end = version(argv[2], min)) || *end) {
        fputs("usage: fast_packer <input_dir> <min_semver> <output_file>\n", stderr);
        return 1;
    }
    for (int i = 0; i < 256; i++) {
        uint32_t c = i;
        for (int k = 0; k < 8; k++) c = (c >> 1) ^ (c & 1 ? 0xedb88320u : 0);
        T[0][i] = c;
    }
    for (int k = 1; k < 8; k++)
        for (int i = 0; i < 256; i++) T[k][i] = T[0][T[k - 1][i] & 255] ^ (T[k - 1][i] >> 8);
    DIR *d = opendir(argv[1]);
    if (!d) die(argv[1]);
    char **names = NULL;
    size_t n = 0, cap = 0;
    for (struct dirent *e; (e = readdir(d));) {
        /* The legacy tool accepts any suffix after ".bin". */
        if (strncmp(e->d_name, "artifact_", 9) || !(end = version(e->d_name + 9, v)) || strncmp(end, ".bin", 4)) continue;
        int i = 0;
        while (i < 2 && v[i] == min[i]) i++;
        if (v[i] <= min[i]) continue;
        if (n == cap && !(names = realloc(names, (cap = cap * 2 + 1024) * sizeof *names))) die("realloc");
        if (!(names[n++] = strdup(e->d_name))) die("strdup");
    }
    if (n) qsort(names, n, sizeof *names, cmp);
    FILE *out = fopen(argv[3], "wb");
    if (!out) die(argv[3]);
    static char obuf[1 << 20];
    setvbuf(out, obuf, _IOFBF, sizeof obuf);
    fputs("ARTF01", out);
    le(out, n, 4);
    unsigned char *buf = NULL;
    cap = 0;
    for (size_t i = 0; i < n; i++) {
        int fd = openat(dirfd(d), names[i], O_RDONLY);
        if (fd < 0) die(names[i]);
        size_t len = 0;
        for (;;) {
            if (len == cap && !(buf = realloc(buf, cap = cap * 2 + 65536))) die("realloc");
            ssize_t r = read(fd, buf + len, cap - len);
            if (r < 0) die(names[i]);
            if (!r) break;
            len += r;
        }
        close(fd);
        le(out, strlen(names[i]), 2);
        fputs(names[i], out);
        le(out, len, 4);
        fwrite(buf, 1, len, out);
        le(out, crc32(buf, len), 4);
    }
    if (ferror(out) || fclose(out)) die(argv[3]);
    return 0;
}
E
printf 'all: fast_packer\n\nfast_packer: fast_packer.c\n\tgcc -O3 -o $@ $<\n\nclean:\n\trm -f fast_packer\n\n.PHONY: all clean\n' > Makefile
make all
t=$(mktemp -d); mkdir $t/in
for v in 0.9.9 1.2.0 1.2.1 1.10.0 2.0.0 10.0.3; do head -c $((RANDOM*4)) /dev/urandom > $t/in/artifact_$v.bin; done
/app/legacy_packer $t/in 1.2.0 $t/legacy.out; ./fast_packer $t/in 1.2.0 $t/fast.out
md5sum $t/legacy.out $t/fast.out | tee /home/user/verification.log; rm -r $t; cd /home/user
