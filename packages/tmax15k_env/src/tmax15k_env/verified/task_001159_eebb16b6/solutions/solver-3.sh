cd /home/user
cat > graph_analyzer.cpp <<'P'
#include <algorithm>
#include <cmath>
#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <tuple>
#include <vector>
using namespace std;
int main(){
  ifstream in("/home/user/network.csv"); if(!in) return 1;
  string l; getline(in,l);
  map<string,vector<tuple<long long,long long,string>>> tx;
  while(getline(in,l)){
    stringstream s(l); vector<string> f; string x;
    while(getline(s,x,',')) f.push_back(x);
    if(f.size()>=5) tx[f[1]].emplace_back(stoll(f[4]),llroundl(stold(f[3])*1e8L),f[2]);
  }
  map<string,vector<string>> g;
  for(auto&[s,v]:tx){
    sort(v.begin(),v.end()); long long sum=0;
    for(auto&[t,a,d]:v) if((sum+=a)>15000000000LL){g[s].push_back(d);g[d].push_back(s);}
  }
  set<string> seen; vector<string> best;
  for(auto&p:g) if(seen.insert(p.first).second){
    vector<string> c{p.first};
    for(size_t i=0;i<c.size();i++) for(auto&n:g.at(c[i])) if(seen.insert(n).second) c.push_back(n);
    if(c.size()>best.size()) best=c;
  }
  sort(best.begin(),best.end());
  ofstream o("/home/user/component_result.txt"); o<<best.size()<<"\n";
  for(size_t i=0;i<best.size();i++) o<<(i?",":"")<<best[i];
  o<<"\n";
}
P
g++ -O3 -std=c++17 -o /home/user/graph_analyzer /home/user/graph_analyzer.cpp && ./graph_analyzer
