cd /home/user
cat > get_header.c <<'E'
#include <stdio.h>
int main(int c, char **v) {
    unsigned char b[8];
    if (c != 2) return 2;
    FILE *f = fopen(v[1], "rb");
    if (!f) { perror(v[1]); return 1; }
    if (fread(b, 1, 8, f) != 8) { fputs("file too short\n", stderr); return 1; }
    for (int i = 0; i < 8; i++) printf("%02X%c", b[i], i < 7 ? ' ' : '\n');
    fclose(f);
    return 0;
}
E
gcc -o get_header get_header.c
mapfile -t F < <(find data -type f -name '*.arc' -size +10240c -mtime -7 -printf '%P\n' | sort)
for f in "${F[@]}"; do echo "$(./get_header "data/$f") /vault/archive/$f"; done > manifest.txt
tar -cf inc_backup.tar -C data "${F[@]}"
cat manifest.txt; tar tf inc_backup.tar
