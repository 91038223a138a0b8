cd /home/user
cat > analyzer.c <<'E'
#include <stdio.h>
#include <string.h>
int main(void) {
    static char buf[1 << 20];
    char l[2048], file[2048] = "", act[64] = "", st[64] = "", path[4096], v[256];
    FILE *in = fopen("/home/user/audit.log", "r"), *out = fopen("/home/user/summary.csv.tmp", "w");
    if (!in || !out) return 1;
    fputs("filepath,version\n", out);
    while (fgets(l, sizeof l, in)) {
        if (!strncmp(l, "BEGIN RECORD", 12)) file[0] = act[0] = st[0] = 0;
        sscanf(l, "File: %2047[^\r\n]", file);
        sscanf(l, "Action: %63s", act);
        sscanf(l, "Status: %63s", st);
        if (strncmp(l, "END RECORD", 10) || strcmp(act, "MODIFIED") || strcmp(st, "SUCCESS")) continue;
        snprintf(path, sizeof path, "/home/user/sys_mount%s", file);
        FILE *j = fopen(path, "r");
        if (!j) { perror(path); continue; }
        buf[fread(buf, 1, sizeof buf - 1, j)] = 0;
        fclose(j);
        for (char *p = buf; (p = strstr(p, "\"version\"")); p++)
            if (sscanf(p + 9, " : \"%255[^\"]", v) == 1) { fprintf(out, "%s,%s\n", file, v); break; }
    }
    return fclose(out) || rename("/home/user/summary.csv.tmp", "/home/user/summary.csv");
}
E
gcc -o analyzer analyzer.c && ./analyzer; cat summary.csv
