#!/bin/bash
set -euo pipefail
cat > /home/user/process_data.c <<'EOF'
#include <cjson/cJSON.h>
#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define RAW_DIR "/home/user/dataset_raw"
#define OUT_DIR "/home/user/dataset_processed"

static void die(const char *what) { perror(what); exit(1); }

static char *read_file(const char *path, size_t *len) {
    struct stat st;
    FILE *f = fopen(path, "rb");
    if (!f || fstat(fileno(f), &st)) die(path);
    char *buf = malloc(st.st_size + 1);
    if (!buf) die("malloc");
    *len = fread(buf, 1, st.st_size, f);
    buf[*len] = '\0';
    fclose(f);
    return buf;
}

static char *to_utf8(char *in, size_t len, const char *encoding) {
    iconv_t cd = iconv_open("UTF-8", encoding);
    if (cd == (iconv_t)-1) die(encoding);
    size_t left = len * 4;
    char *out = malloc(left + 1), *p = out;
    if (!out) die("malloc");
    if (iconv(cd, &in, &len, &p, &left) == (size_t)-1) die("iconv");
    *p = '\0';
    iconv_close(cd);
    return out;
}

/* Unquotes the next CSV field in place; *last is set when it ends its row. */
static char *next_field(char **cursor, int *last) {
    char *start = *cursor, *r = start, *w = start;
    int quoted = 0;
    for (; *r && (quoted || (*r != ',' && *r != '\n')); r++) {
        if (*r == '"') {
            if (quoted && r[1] == '"') *w++ = *r++;
            else quoted = !quoted;
        } else if (quoted || *r != '\r') {
            *w++ = *r;
        }
    }
    *last = *r != ',';
    *cursor = *r ? r + 1 : r;
    *w = '\0';
    return start;
}

static int sum_measurements(char *csv, double *sum) {
    int column = -1, last = 0;
    if (!strncmp(csv, "\xEF\xBB\xBF", 3)) csv += 3;
    for (int i = 0; !last; i++)
        if (!strcmp(next_field(&csv, &last), "Measurement")) column = i;
    if (column < 0) return -1;
    *sum = 0;
    for (int i = 0; *csv; i = last ? 0 : i + 1) {
        char *field = next_field(&csv, &last);
        if (i == column) *sum += strtod(field, NULL);
    }
    return 0;
}

int main(void) {
    size_t len;
    char *text = read_file(RAW_DIR "/config.json", &len);
    cJSON *config = cJSON_Parse(text), *item;
    free(text);
    if (!cJSON_IsArray(config)) { fputs("invalid config.json\n", stderr); return 1; }
    if (mkdir(OUT_DIR, 0755) && errno != EEXIST) die(OUT_DIR);
    FILE *out = fopen(OUT_DIR "/summary.txt", "a");
    if (!out) die("summary.txt");
    int status = 0;
    cJSON_ArrayForEach(item, config) {
        const char *name = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(item, "filename"));
        const char *enc = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(item, "encoding"));
        if (!name || !enc) { fputs("invalid config entry\n", stderr); status = 1; continue; }
        char path[4096];
        snprintf(path, sizeof path, RAW_DIR "/%s", name);
        char *raw = read_file(path, &len), *csv = to_utf8(raw, len, enc);
        double sum;
        if (sum_measurements(csv, &sum) == 0) fprintf(out, "%s: %.1f\n", name, sum);
        else { fprintf(stderr, "%s: no Measurement column\n", name); status = 1; }
        free(raw);
        free(csv);
    }
    cJSON_Delete(config);
    return fclose(out) ? 1 : status;
}
EOF
gcc /home/user/process_data.c -o /home/user/process_data -lcjson
/home/user/process_data
cat > /home/user/backup.sh <<'EOF'
#!/bin/bash
set -euo pipefail
mkdir -p /home/user/backup
tar --listed-incremental=/home/user/backup/snapshot.snar \
    -czf "/home/user/backup/backup_$(date +%s).tar.gz" -C /home/user dataset_processed
EOF
chmod +x /home/user/backup.sh
/home/user/backup.sh
cat /home/user/dataset_processed/summary.txt; ls /home/user/backup
