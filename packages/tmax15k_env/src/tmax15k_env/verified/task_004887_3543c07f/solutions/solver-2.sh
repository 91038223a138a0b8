cd /home/user
cat >process_telemetry.cpp <<'X'
#include <cstdio>
#include <cctype>
#include <ctime>
#include <fstream>
#include <sstream>
#include <map>
#include <string>
using namespace std;
bool iso(const string&s,long long&o){
 const string p="0000-00-00T00:00:00";
 if(s.size()<20||s.back()!='Z')return false;
 for(int i=0;i<19;i++)if(p[i]=='0'?!isdigit((unsigned char)s[i]):s[i]!=p[i])return false;
 if(s.size()>20&&(s[19]!='.'||s.size()<22||s.find_first_not_of("0123456789",20)!=s.size()-1))return false;
 tm t{};sscanf(s.c_str(),"%d-%d-%dT%d:%d:%d",&t.tm_year,&t.tm_mon,&t.tm_mday,&t.tm_hour,&t.tm_min,&t.tm_sec);
 t.tm_year-=1900;t.tm_mon--;tm u=t;o=timegm(&u);
 return u.tm_mon==t.tm_mon&&u.tm_mday==t.tm_mday&&u.tm_hour==t.tm_hour&&u.tm_min==t.tm_min&&u.tm_sec==t.tm_sec;
}
struct G{double s[2]={0,0};long n[2]={0,0};double avg(int k)const{return n[k]?s[k]/n[k]:0;}};
int main(){
 map<pair<long long,string>,G> m;long n[2]={0,0},bad=0;
 for(int k=0;k<2;k++){
  ifstream f(k?"/home/user/telemetry_b.csv":"/home/user/telemetry_a.csv");if(!f)return 1;
  string l;getline(f,l);
  while(getline(f,l)){
   if(l.empty()||l=="\r")continue;
   stringstream z(l);string a,b,c;getline(z,a,',');getline(z,b,',');getline(z,c);
   long long t;if(k)t=stoll(a)/1000;else if(!iso(a,t)){bad++;continue;}
   G&g=m[{t,b}];g.s[k]+=stod(c);g.n[k]++;n[k]++;
  }
 }
 FILE*o=fopen("/home/user/merged_output.csv","w");if(!o)return 1;
 for(auto&[k,g]:m)fprintf(o,"%lld,%s,%.1f,%.1f\n",k.first,k.second.c_str(),g.avg(0),g.avg(1));
 fclose(o);
 ofstream("/home/user/processing_log.json")<<"{\"valid_rows_a\": "<<n[0]<<", \"invalid_rows_a\": "<<bad<<", \"rows_b\": "<<n[1]<<", \"merged_groups\": "<<m.size()<<"}\n";
}
X
g++ -std=c++17 process_telemetry.cpp -o process_telemetry && ./process_telemetry
sqlite3 telemetry.db <<'X'
CREATE TABLE merged_telemetry(epoch_sec INTEGER, machine_id TEXT, avg_cpu_temp REAL, avg_ram_usage REAL);
.mode csv
.import /home/user/merged_output.csv merged_telemetry
select * from merged_telemetry;
X
cat processing_log.json
