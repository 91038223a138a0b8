cd /home/user
cat > src/analyze_frame.c <<'E'
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int width;
    int height;
    unsigned char **rows;
} CustomImage;

/* Prints the average red intensity of each RGB24 frame on standard input. */
int main(void) {
    CustomImage img = {1920, 1080, NULL};
    size_t stride = (size_t)img.width * 3, size = stride * img.height, got;
    unsigned char *block = malloc(size);
    int frames = 0;
    img.rows = malloc(img.height * sizeof *img.rows);
    if (!block || !img.rows) {
        free(block);
        free(img.rows);
        return 1;
    }
    for (int i = 0; i < img.height; i++) img.rows[i] = block + i * stride;
    while ((got = fread(block, 1, size, stdin)) == size) {
        long long total_red = 0;
        for (int i = 0; i < img.height; i++)
            for (int j = 0; j < img.width; j++) total_red += img.rows[i][j * 3];
        printf("%lld\n", total_red / (img.width * img.height));
        frames++;
    }
    free(block);
    free(img.rows);
    return got != 0 || frames == 0;
}
E
cat > run_e2e.sh <<'E'
#!/bin/bash
set -euo pipefail
tool=/home/user/src/analyze_frame
gcc -O2 -Wall -o "$tool" "$tool.c"
for i in 1 2 3 4 5; do
    head -c $((1920 * 1080 * 3)) /dev/urandom | "$tool" >/dev/null || { echo "Fuzz run $i failed." >&2; exit 1; }
done
ffmpeg -nostdin -v error -i /app/deploy_recording.mp4 -f rawvideo -pix_fmt rgb24 - | "$tool" |
    awk '$1 > 200 {n++} END {print n + 0}' > /home/user/result.txt
E
chmod +x run_e2e.sh; ./run_e2e.sh; cat result.txt
