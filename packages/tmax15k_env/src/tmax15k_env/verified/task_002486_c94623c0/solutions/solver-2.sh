cd /home/user
cat > get_header.c <<'E'
#include <stdio.h>
int main(int argc, char **argv) {
    unsigned char b[8];
    if (argc != 2) { fprintf(stderr, "usage: get_header FILE\n"); return 1; }
    FILE *f = fopen(argv[1], "rb");
    if (!f) { perror(argv[1]); return 1; }
    if (fread(b, 1, 8, f) != 8) { fprintf(stderr, "The file is too short.\n"); return 1; }
    fclose(f);
    for (int i = 0; i < 8; i++) printf("%02X%c", b[i], i < 7 ? ' ' : '\n');
    return 0;
}
E
gcc -o get_header get_header.c
mapfile -t files < <(find data -type f -name '*.arc' -size +10k -mtime -7 -printf '%P\n' | sort)
for f in "${files[@]}"; do echo "$(./get_header "data/$f") /vault/archive/$f"; done > manifest.txt
tar cf inc_backup.tar -C data "${files[@]}"
cat manifest.txt; tar tf inc_backup.tar
