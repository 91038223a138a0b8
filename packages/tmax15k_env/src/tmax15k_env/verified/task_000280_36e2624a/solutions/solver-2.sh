cd /home/user
cat > analyzer.c <<'E'
#include <stdio.h>
#include <string.h>
static int version(const char *file, char *v) {
    static char text[1 << 20];
    char path[4200];
    snprintf(path, sizeof path, "/home/user/sys_mount%s", file);
    FILE *f = fopen(path, "r");
    if (!f) { perror(path); return 0; }
    text[fread(text, 1, sizeof text - 1, f)] = 0;
    fclose(f);
    for (char *p = text; (p = strstr(p, "\"version\"")); p++)
        if (sscanf(p + 9, " : \"%127[^\"]", v) == 1) return 1;
    return 0;
}
int main(void) {
    FILE *in = fopen("/home/user/audit.log", "r"), *out = fopen("/home/user/summary.csv.tmp", "w");
    if (!in || !out) return 1;
    char l[4096], file[4096] = "", v[128];
    int modified = 0, success = 0;
    fputs("filepath,version\n", out);
    while (fgets(l, sizeof l, in)) {
        l[strcspn(l, "\r\n")] = 0;
        if (!strcmp(l, "BEGIN RECORD")) modified = success = file[0] = 0;
        else if (!strncmp(l, "File: ", 6)) strcpy(file, l + 6);
        else if (!strcmp(l, "Action: MODIFIED")) modified = 1;
        else if (!strcmp(l, "Status: SUCCESS")) success = 1;
        else if (!strcmp(l, "END RECORD") && modified && success && version(file, v)) fprintf(out, "%s,%s\n", file, v);
    }
    fclose(in);
    return fclose(out) || rename("/home/user/summary.csv.tmp", "/home/user/summary.csv");
}
E
gcc -o analyzer analyzer.c && ./analyzer; cat summary.csv
