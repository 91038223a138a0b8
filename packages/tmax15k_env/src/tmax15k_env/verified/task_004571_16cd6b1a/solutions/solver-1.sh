cd /home/user
cat > src/analyze_frame.c <<'E'
#include <stdio.h>
#include <stdlib.h>

/* The program prints the average red intensity of each RGB24 frame on standard input. */
int main(void) {
    const size_t pixels = 1920 * 1080, size = pixels * 3;
    unsigned char *frame = malloc(size);
    if (!frame) return 1;
    size_t got, frames = 0;
    for (; (got = fread(frame, 1, size, stdin)) == size; frames++) {
        unsigned long long red = 0;
        for (size_t i = 0; i < size; i += 3) red += frame[i];
        printf("%llu\n", red / pixels);
    }
    free(frame);
    return got != 0 || frames == 0;
}
E
cat > run_e2e.sh <<'E'
#!/bin/bash
set -euo pipefail
cd /home/user
gcc -O2 -Wall -o src/analyze_frame src/analyze_frame.c
for i in 1 2 3 4 5; do
    head -c $((1920 * 1080 * 3)) /dev/urandom | src/analyze_frame >/dev/null || { echo "The fuzz test failed." >&2; exit 1; }
done
ffmpeg -nostdin -v error -i /app/deploy_recording.mp4 -f rawvideo -pix_fmt rgb24 - | src/analyze_frame | awk '$1 > 200 {n++} END {print n + 0}' > result.txt
E
chmod +x run_e2e.sh; ./run_e2e.sh; cat result.txt
