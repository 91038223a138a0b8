cd /home/user/monitor_src
mkdir -p ../monitoring_logs
cat > monitor.cpp <<'E'
#include <cstdio>
#include <ctime>
#include <fstream>
#include <string>
int main(int argc, char* argv[]) {
    if (argc != 2) { fprintf(stderr, "Usage: monitor_run LOG\n"); return 1; }
    std::ifstream in("/etc/fstab");
    std::string l; int n = 0;
    while (std::getline(in, l)) {
        size_t p = l.find_first_not_of(" \t\r");
        if (p != std::string::npos && l[p] != '#') n++;
    }
    time_t t = time(nullptr); char b[32];
    strftime(b, sizeof b, "%Y-%m-%d %H:%M:%S", gmtime(&t));
    std::ofstream out(argv[1], std::ios::app);
    out << "[" << b << " UTC] FSTAB_ENTRIES: " << n << std::endl;
    return out ? 0 : 1;
}
E
cat > .git/hooks/post-commit <<'E'
#!/bin/bash
cd /home/user/monitor_src || exit 1
g++ monitor.cpp -o monitor_run || exit 1
TZ=UTC ./monitor_run /home/user/monitoring_logs/uptime.log
E
git add monitor.cpp; git commit -m "Log the number of fstab entries"; cat ../monitoring_logs/*
