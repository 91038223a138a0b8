cd /home/user/dataset
7z x -y archive.zip >/dev/null || unzip -o archive.zip
cd /home/user
cat > process.cpp <<'EOF'
#include <cinttypes>
#include <cstdio>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

struct __attribute__((packed)) Record { uint32_t id; uint64_t timestamp; float value; };

int main() {
    int fd = open("/home/user/dataset/measurements.bin", O_RDONLY);
    struct stat st;
    if (fd < 0 || fstat(fd, &st)) { perror("measurements.bin"); return 1; }
    void *map = st.st_size ? mmap(nullptr, st.st_size, PROT_READ, MAP_PRIVATE, fd, 0) : nullptr;
    close(fd);
    if (map == MAP_FAILED) { perror("mmap"); return 1; }
    FILE *out = fopen("/home/user/high_values.csv", "w");
    if (out) {
        fputs("id,timestamp,value\n", out);
        const Record *r = static_cast<const Record *>(map);
        for (size_t i = 0; i < st.st_size / sizeof(Record); i++)
            if (r[i].value >= 80.0f)
                fprintf(out, "%" PRIu32 ",%" PRIu64 ",%.2f\n", r[i].id, r[i].timestamp, r[i].value);
    }
    if (map) munmap(map, st.st_size);
    return !out || fclose(out);
}
EOF
g++ -o process process.cpp && ./process; ls -l dataset; head -4 high_values.csv
