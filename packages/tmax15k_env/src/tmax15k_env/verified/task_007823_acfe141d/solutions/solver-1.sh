cd /home/user
cat > archiver.cpp <<'EOF'
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>
namespace fs = std::filesystem;

int main() {
    const fs::path dest = "/home/user/compressed_logs";
    fs::create_directories(dest);
    std::vector<fs::path> files;
    for (auto &e : fs::recursive_directory_iterator("/home/user/logs_archive"))
        if (e.is_regular_file() && e.path().extension() == ".log" && e.file_size() > 10240) files.push_back(e.path());
    for (auto &path : files) {
        std::ifstream in(path, std::ios::binary);
        char buf[5120];
        for (int chunk = 0; in.read(buf, sizeof buf), in.gcount() > 0; chunk++) {
            std::ofstream out(dest / (path.filename().string() + ".chunk" + std::to_string(chunk) + ".rle"), std::ios::binary);
            for (int i = 0, n = in.gcount(), run; i < n; i += run) {
                for (run = 1; run < 255 && i + run < n && buf[i + run] == buf[i];) run++;
                out.put(buf[i]).put(char(run));
            }
            out.close();
            if (!out) return 1;
        }
        if (!in.eof()) return 1;
        fs::remove(path);
    }
}
EOF
g++ -std=c++17 -o archiver archiver.cpp && ./archiver; wc -c compressed_logs/*
