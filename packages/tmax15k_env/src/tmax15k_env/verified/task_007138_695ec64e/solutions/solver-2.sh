cd /home/user
iconv -f UTF-16LE -t UTF-8 raw_sensor.log > sensor_utf8.log
sed 's/\r//g;s/^ *//;s/ *$//' sensor_utf8.log > sensor_clean.log
cat > parse_logs.cpp <<'E'
#include <fstream>
#include <map>
#include <string>
int main(){
    std::ifstream in("/home/user/sensor_clean.log");
    std::ofstream out("/home/user/clean_data.csv");
    out<<"Timestamp,Station,Temp\n";
    std::map<std::string,std::string> r;std::string l;
    while(getline(in,l)){
        if(l=="[BEGIN]")r.clear();
        else if(l=="[END]"){if(r["FaultCode"]=="0")out<<r["Timestamp"]<<','<<r["Station"]<<','<<r["Temp"]<<'\n';r.clear();}
        else{auto p=l.find(": ");if(p!=l.npos)r[l.substr(0,p)]=l.substr(p+2);}
    }
}
E
g++ -o parse_logs parse_logs.cpp && ./parse_logs; cat clean_data.csv
