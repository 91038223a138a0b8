cd /home/user
cat > config_filter.cpp <<'E'
#include <fcntl.h>
#include <sys/file.h>
#include <fstream>
#include <string>
int main(int argc, char **argv) {
    if (argc != 2) return 1;
    int fd = open("/tmp/config_filter.lock", O_RDONLY | O_CREAT, 0666);
    if (fd < 0 || flock(fd, LOCK_EX | LOCK_NB)) return 1;
    std::ifstream in(argv[1], std::ios::binary);
    if (!in) return 1;
    std::string text;
    for (int n; (n = in.get()) >= 0;) {
        int c = in.get();
        if (c < 0 || c > 127) return 1;
        text.append(n, (char)c);
    }
    return text.size() < 10 || text.find("drop_database") != std::string::npos;
}
E
g++ -o config_filter config_filter.cpp; for f in /app/corpus/*/*; do ./config_filter $f; echo $f $?; done
