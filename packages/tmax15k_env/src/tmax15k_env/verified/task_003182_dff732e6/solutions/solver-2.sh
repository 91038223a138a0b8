#!/bin/bash
set -euo pipefail
# gcc and libcjson-dev are already installed.
cat > /home/user/process_data.c <<'EOF'
#include <cjson/cJSON.h>
#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define RAW "/home/user/dataset_raw"
#define OUT "/home/user/dataset_processed"

static void die(const char *what, const char *name) {
    fprintf(stderr, "%s: %s\n", what, name);
    exit(1);
}

static char *read_file(const char *path, size_t *len) {
    struct stat st;
    FILE *f = fopen(path, "rb");
    if (!f || fstat(fileno(f), &st)) die("cannot open", path);
    *len = st.st_size;
    char *buf = calloc(*len + 1, 1);
    if (!buf || fread(buf, 1, *len, f) != *len) die("cannot read", path);
    fclose(f);
    return buf;
}

static char *to_utf8(char *in, size_t len, const char *enc) {
    iconv_t cd = iconv_open("UTF-8", enc);
    if (cd == (iconv_t)-1) die("unsupported encoding", enc);
    size_t left = len * 4 + 4;
    char *buf = calloc(left + 1, 1), *p = buf;
    if (!buf || iconv(cd, &in, &len, &p, &left) == (size_t)-1) die("conversion failed", enc);
    iconv_close(cd);
    return buf;
}

/* Unquote one CSV field in place; *last is set when it ends its row. */
static char *next_field(char **cursor, int *last) {
    char *start = *cursor, *r = start, *w = start;
    int quoted = 0;
    for (; *r && (quoted || (*r != ',' && *r != '\n')); r++) {
        if (*r == '"') {
            if (quoted && r[1] == '"') *w++ = *r++;
            else quoted = !quoted;
        } else if (quoted || *r != '\r') *w++ = *r;
    }
    *last = *r != ',';
    *cursor = *r ? r + 1 : r;
    *w = '\0';
    return start;
}

static double sum_measurements(char *p, const char *name) {
    int target = -1, last = 0;
    double sum = 0;
    if (!strncmp(p, "\xEF\xBB\xBF", 3)) p += 3;
    for (int col = 0; !last; col++)
        if (!strcmp(next_field(&p, &last), "Measurement")) target = col;
    if (target < 0) die("no Measurement column", name);
    for (int col = 0; *p; col = last ? 0 : col + 1) {
        char *field = next_field(&p, &last);
        if (col == target) sum += strtod(field, NULL);
    }
    return sum;
}

int main(void) {
    size_t len;
    char *text = read_file(RAW "/config.json", &len);
    cJSON *config = cJSON_Parse(text), *item;
    if (!cJSON_IsArray(config)) die("invalid JSON", "config.json");
    if (mkdir(OUT, 0755) && errno != EEXIST) die("cannot create", OUT);
    FILE *out = fopen(OUT "/summary.txt", "a");
    if (!out) die("cannot open", "summary.txt");
    cJSON_ArrayForEach(item, config) {
        char *name = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(item, "filename"));
        char *enc = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(item, "encoding"));
        if (!name || !enc) die("invalid entry", "config.json");
        char path[4096];
        snprintf(path, sizeof path, RAW "/%s", name);
        char *raw = read_file(path, &len);
        char *utf8 = to_utf8(raw, len, enc);
        fprintf(out, "%s: %.1f\n", name, sum_measurements(utf8, name));
        free(raw);
        free(utf8);
    }
    cJSON_Delete(config);
    free(text);
    return fclose(out) ? 1 : 0;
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
