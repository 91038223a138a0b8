cd /home/user
cat > archiver.cpp <<'E'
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
    for (auto &p : files) {
        std::ifstream in(p, std::ios::binary);
        char buf[5120];
        for (int n = 0; in.read(buf, sizeof buf), in.gcount() > 0; n++) {
            std::ofstream out(dest / (p.filename().string() + ".chunk" + std::to_string(n) + ".rle"), std::ios::binary);
            for (long i = 0, run; i < in.gcount(); i += run) {
                for (run = 1; run < 255 && i + run < in.gcount() && buf[i + run] == buf[i];) run++;
                out.put(buf[i]).put(static_cast<char>(run));
            }
            out.close();
            if (!out) return 1;
        }
        if (!in.eof()) return 1;
        fs::remove(p);
    }
}
E
g++ -std=c++17 -o archiver archiver.cpp && ./archiver; ls -l compressed_logs; find logs_archive -type f -size +0 -printf '%p %s\n'
