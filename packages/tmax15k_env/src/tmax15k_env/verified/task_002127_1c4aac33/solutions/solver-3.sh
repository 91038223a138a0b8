cd /home/user/monitor_src
cat > monitor.cpp <<'E'
#include <ctime>
#include <fstream>
#include <string>
int main(int argc, char **argv) {
    if (argc != 2) return 1;
    std::ifstream in("/etc/fstab");
    int count = 0;
    for (std::string line; std::getline(in, line);) {
        auto p = line.find_first_not_of(" \t\r");
        if (p != std::string::npos && line[p] != '#') count++;
    }
    char stamp[32];
    std::time_t now = std::time(nullptr);
    std::strftime(stamp, sizeof stamp, "%Y-%m-%d %H:%M:%S", std::gmtime(&now));
    std::ofstream out(argv[1], std::ios::app);
    out << "[" << stamp << " UTC] FSTAB_ENTRIES: " << count << std::endl;
    return !out;
}
E
cat > .git/hooks/post-commit <<'E'
#!/bin/bash
export PATH="$PATH:/usr/bin:/bin"
cd /home/user/monitor_src || exit 1
g++ monitor.cpp -o monitor_run || exit 1
TZ=UTC ./monitor_run /home/user/monitoring_logs/uptime.log
E
mkdir -p /home/user/monitoring_logs
git commit -qam "Log the number of fstab entries"; cat ../monitoring_logs/uptime.log
