cd /home/user
iconv -f UTF-16LE -t UTF-8 raw_sensor.log > sensor_utf8.log
sed -e 's/\r//g' -e 's/^[[:blank:]]*//' -e 's/[[:blank:]]*$//' sensor_utf8.log > sensor_clean.log
cat > parse_logs.cpp <<'EOF'
#include <fstream>
#include <map>
#include <string>

int main() {
    std::ifstream in("/home/user/sensor_clean.log");
    if (!in) return 1;
    std::ofstream out("/home/user/clean_data.csv");
    out << "Timestamp,Station,Temp\n";
    std::map<std::string, std::string> rec;
    bool inside = false;
    for (std::string line; std::getline(in, line);) {
        if (line == "[BEGIN]") {
            rec.clear();
            inside = true;
        } else if (line == "[END]") {
            if (inside && rec["FaultCode"] == "0")
                out << rec["Timestamp"] << ',' << rec["Station"] << ',' << rec["Temp"] << '\n';
            inside = false;
        } else if (inside) {
            auto p = line.find(": ");
            if (p != std::string::npos) rec[line.substr(0, p)] = line.substr(p + 2);
        }
    }
}
EOF
g++ -o parse_logs parse_logs.cpp && ./parse_logs; cat clean_data.csv
