set -e; cd /home/user
cat > process_logs.cpp <<'X'
#include <nlohmann/json.hpp>
#include <zlib.h>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <set>
namespace fs=std::filesystem;
int main(){std::set<fs::path> v;
 for(auto&e:fs::directory_iterator("/home/user/log_dumps"))if(e.is_regular_file()&&e.path().extension()==".gz")v.insert(e.path());
 std::ofstream o("/home/user/archive_report.csv");o<<"filename,total_size\n";
 for(auto&p:v){gzFile g=gzopen(p.c_str(),"rb");if(!g)continue;std::string s;char b[8192];int n;while((n=gzread(g,b,sizeof b))>0)s.append(b,n);gzclose(g);
  try{auto j=nlohmann::json::parse(s);if(j["status"]!="ARCHIVED")continue;auto z=j.at("metrics").at("total_size").dump();
   o<<p.filename().string()<<","<<z<<"\n";fs::rename(p,p.string()+".processed");}catch(std::exception&e){std::cerr<<p<<": "<<e.what()<<"\n";}}}
X
g++ -std=c++17 process_logs.cpp -o process_logs -lz; ./process_logs; cat archive_report.csv; ls log_dumps
