cd /home/user; mkdir -p extracted web
cat > analyze.c <<'E'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static FILE *must(const char *p, const char *m) { FILE *f = fopen(p, m); if (!f) { perror(p); exit(1); } return f; }

static void extract(void) {
    FILE *t = must("/home/user/dataset/job.tar", "rb");
    char h[512], name[300], path[400];
    while (fread(h, 1, 512, t) == 512 && h[0]) {
        long size = strtol(h + 124, NULL, 8), sum = 0;
        for (int i = 0; i < 512; i++) sum += i >= 148 && i < 156 ? ' ' : (unsigned char)h[i];
        if (sum != strtol(h + 148, NULL, 8)) { fputs("Bad tar header.\n", stderr); exit(1); }
        snprintf(name, sizeof name, "%.155s%s%.100s", h + 345, h[345] ? "/" : "", h);
        FILE *o = NULL;
        if ((h[156] == '0' || !h[156]) && name[0] != '/' && !strstr(name, "../")) {
            snprintf(path, sizeof path, "/home/user/extracted/%s", name);
            for (char *p = path + 1; *p; p++) if (*p == '/') { *p = 0; mkdir(path, 0755); *p = '/'; }
            o = must(path, "wb");
        }
        for (; size > 0 && fread(h, 1, 512, t) == 512; size -= 512) if (o) fwrite(h, 1, size < 512 ? size : 512, o);
        if (o) fclose(o);
    }
    fclose(t);
}

int main(void) {
    extract();
    char line[1024], status[1024] = "";
    double total = 0;
    FILE *f = must("/home/user/extracted/print.gcode", "r");
    while (fgets(line, sizeof line, f)) {
        line[strcspn(line, ";")] = 0;
        char *e = strchr(line, 'E');
        if (!strncmp(line, "G1 ", 3) && e) total += atof(e + 1);
    }
    fclose(f);
    f = must("/home/user/extracted/machine.log", "r");
    while (fgets(line, sizeof line, f))
        if (strstr(line, "Status:") && fgets(line, sizeof line, f)) sscanf(line, " %1023[^\r\n]", status);
    fclose(f);
    int w, h, flashes = 0;
    f = popen("ffmpeg -nostdin -v error -i /app/print_video.mp4 -pix_fmt gray -c:v pgm -f image2pipe -", "r");
    while (fscanf(f, "P5 %d %d 255", &w, &h) == 2) {
        long sum = 0;
        getc(f);
        for (int i = 0; i < w * h; i++) sum += getc(f);
        flashes += sum > 200L * w * h;
    }
    pclose(f);
    f = must("/home/user/web/result.json", "w");
    fprintf(f, "{\"total_extrusion\": %.2f, \"final_status\": \"%s\", \"flash_frames\": %d}\n", total, status, flashes);
    return fclose(f);
}
E
gcc -O2 analyze.c -o analyze && ./analyze
nohup python3 -m http.server 8080 --bind 127.0.0.1 -d /home/user/web >/dev/null 2>&1 &
for i in $(seq 80); do python3 -c 'import urllib.request as u;print(u.urlopen("http://127.0.0.1:8080/result.json").read())' 2>/dev/null && break; sleep 0.1; done
