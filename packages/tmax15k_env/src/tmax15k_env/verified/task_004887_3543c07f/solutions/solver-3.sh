set -e; cd /home/user
cat > process_telemetry.cpp <<'X'
#include <cstdio>
#include <ctime>
#include <fstream>
#include <map>
#include <regex>
#include <sstream>
#include <string>
#include <vector>
using namespace std;
struct G{double sum[2]={0,0};long n[2]={0,0};};
bool iso(const string&s,long long&out){
 static const regex r(R"((\d{4})-(\d\d)-(\d\d)T(\d\d):(\d\d):(\d\d)(\.\d+)?(Z|([+-])([01]\d|2[0-3]):([0-5]\d)))");
 smatch m; if(!regex_match(s,m,r))return false;
 tm t{};t.tm_year=stoi(m[1])-1900;t.tm_mon=stoi(m[2])-1;t.tm_mday=stoi(m[3]);t.tm_hour=stoi(m[4]);t.tm_min=stoi(m[5]);t.tm_sec=stoi(m[6]);
 tm u=t;out=timegm(&u);
 if(u.tm_mon!=t.tm_mon||u.tm_mday!=t.tm_mday||u.tm_hour!=t.tm_hour||u.tm_min!=t.tm_min||u.tm_sec!=t.tm_sec)return false;
 if(m[9].matched)out-=(m[9]=="+"?1:-1)*(stoi(m[10])*3600+stoi(m[11])*60);
 return true;}
int main(){
 map<pair<long long,string>,G> g;long ok[2]={0,0},bad=0;
 const char*p[]={"/home/user/telemetry_a.csv","/home/user/telemetry_b.csv"};
 for(int k=0;k<2;k++){ifstream f(p[k]);if(!f){perror(p[k]);return 1;}string l;getline(f,l);
  while(getline(f,l)){if(!l.empty()&&l.back()=='\r')l.pop_back();if(l.empty())continue;
   stringstream s(l);string a,b,c;getline(s,a,',');getline(s,b,',');getline(s,c);long long t;
   if(k==0){if(!iso(a,t)){bad++;continue;}}else t=stoll(a)/1000;
   G&x=g[{t,b}];x.sum[k]+=stod(c);x.n[k]++;ok[k]++;}}
 FILE*o=fopen("/home/user/merged_output.csv","w");if(!o)return 1;
 for(auto&[k,x]:g)fprintf(o,"%lld,%s,%.1f,%.1f\n",k.first,k.second.c_str(),x.n[0]?x.sum[0]/x.n[0]:0.0,x.n[1]?x.sum[1]/x.n[1]:0.0);
 fclose(o);
 ofstream("/home/user/processing_log.json")<<"{\"valid_rows_a\": "<<ok[0]<<", \"invalid_rows_a\": "<<bad<<", \"rows_b\": "<<ok[1]<<", \"merged_groups\": "<<g.size()<<"}\n";
}
X
g++ -std=c++17 process_telemetry.cpp -o process_telemetry; ./process_telemetry
rm -f telemetry.db
sqlite3 telemetry.db 'CREATE TABLE merged_telemetry(epoch_sec INTEGER, machine_id TEXT, avg_cpu_temp REAL, avg_ram_usage REAL);' '.mode csv' '.import /home/user/merged_output.csv merged_telemetry' 'select * from merged_telemetry'
cat processing_log.json
