cd /home/user/monitor_src; mkdir -p /home/user/monitoring_logs
cat > monitor.cpp <<'E'
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
int main(int argc, char **argv) {
    if (argc != 2) { std::cerr << "usage: monitor_run LOG\n"; return 1; }
    std::ifstream in("/etc/fstab");
    int count = 0;
    for (std::string line; std::getline(in, line);) {
        auto p = line.find_first_not_of(" \t\r");
        if (p != std::string::npos && line[p] != '#') count++;
    }
    std::time_t now = std::time(nullptr);
    char stamp[32];
    std::strftime(stamp, sizeof stamp, "%Y-%m-%d %H:%M:%S", std::gmtime(&now));
    std::ofstream out(argv[1], std::ios::app);
    out << "[" << stamp << " UTC] FSTAB_ENTRIES: " << count << std::endl;
    return out ? 0 : 1;
}
E
cat > .git/hooks/post-commit <<'E'
#!/bin/bash
set -e
export PATH=/usr/local/bin:/usr/bin:/bin
cd /home/user/monitor_src
mkdir -p /home/user/monitoring_logs
g++ monitor.cpp -o monitor_run
TZ=UTC ./monitor_run /home/user/monitoring_logs/uptime.log
E
git commit -m 'Log the number of fstab entries' monitor.cpp; cat ../monitoring_logs/*
