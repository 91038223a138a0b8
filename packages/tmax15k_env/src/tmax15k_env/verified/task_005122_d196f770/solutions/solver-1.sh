mkdir -p /home/user/src; cd /home/user/src
cat > fast_packer.c <<'E'
#include <dirent.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static uint32_t table[8][256];

static uint32_t crc32(const unsigned char *p, size_t n) {
    uint32_t c = ~0u;
    for (; n >= 8; n -= 8, p += 8) {
        uint64_t w;
        memcpy(&w, p, 8);
        w ^= c;
        c = 0;
        for (int k = 0; k < 8; k++) c ^= table[7 - k][w >> 8 * k & 255];
    }
    while (n--) c = c >> 8 ^ table[0][(c ^ *p++) & 255];
    return ~c;
}

static int cmp(const void *a, const void *b) { return strcmp(*(char **)a, *(char **)b); }

int main(int argc, char **argv) {
    long min[3], v[3];
    if (argc != 4 || sscanf(argv[2], "%ld.%ld.%ld", min, min + 1, min + 2) != 3) return 1;
    for (int k = 0; k < 8; k++)
        for (uint32_t i = 0; i < 256; i++) {
            uint32_t c = k ? table[k - 1][i] : i;
            for (int b = 0; b < 8; b++) c = c >> 1 ^ (c & 1 ? 0xEDB88320 : 0);
            table[k][i] = c;
        }
    DIR *dir = opendir(argv[1]);
    FILE *out = dir ? fopen(argv[3], "wb") : NULL;
    if (!out) { perror("open"); return 1; }
    static char outbuf[1 << 20];
    setvbuf(out, outbuf, _IOFBF, sizeof outbuf);
    char **names = NULL;
    uint32_t n = 0, room = 0;
    for (struct dirent *e; (e = readdir(dir));) {
        int end = 0, k = 0;
        sscanf(e->d_name, "artifact_%ld.%ld.%ld.bin%n", v, v + 1, v + 2, &end);
        if (!end || e->d_name[end]) continue;
        while (k < 2 && v[k] == min[k]) k++;
        if (v[k] <= min[k]) continue;
        if (n == room && !(names = realloc(names, (room = room * 2 + 1024) * sizeof *names))) return 1;
        names[n++] = strdup(e->d_name);
    }
    qsort(names, n, sizeof *names, cmp);
    fputs("ARTF01", out);
    fwrite(&n, 4, 1, out);
    size_t cap = 1 << 20;
    unsigned char *buf = malloc(cap);
    for (uint32_t i = 0; i < n; i++) {
        int fd = openat(dirfd(dir), names[i], O_RDONLY);
        uint32_t size = 0;
        for (;;) {
            ssize_t got = read(fd, buf + size, cap - size);
            if (got < 0) { perror(names[i]); return 1; }
            if ((size += got) < cap) break;
            if (!(buf = realloc(buf, cap *= 2))) return 1;
        }
        close(fd);
        uint16_t len = strlen(names[i]);
        uint32_t crc = crc32(buf, size);
        fwrite(&len, 2, 1, out);
        fwrite(names[i], 1, len, out);
        fwrite(&size, 4, 1, out);
        fwrite(buf, 1, size, out);
        fwrite(&crc, 4, 1, out);
    }
    return fclose(out) != 0;
}
E
printf 'all: fast_packer\n\nfast_packer: fast_packer.c\n\tgcc -O3 -o fast_packer fast_packer.c\n' > Makefile; make
d=$(mktemp -d); mkdir $d/in
for v in 0.9.9 1.2.0 1.2.3 1.10.0 2.0.0; do head -c $RANDOM /dev/urandom > $d/in/artifact_$v.bin; done
/app/legacy_packer $d/in 1.2.0 $d/legacy.out; ./fast_packer $d/in 1.2.0 $d/fast.out
md5sum $d/*.out | tee ../verification.log
