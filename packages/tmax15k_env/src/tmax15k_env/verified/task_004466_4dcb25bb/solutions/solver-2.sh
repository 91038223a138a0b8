cd /app/libinfer_ops-1.2.0
sed -i 's/c++11/c++17/' Makefile; make && ./benchmark_infer
cd /home/user
cat >sanitizer.cpp <<'E'
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <random>
#include <string>
#include <vector>
int main(int c,char**a){
 if(c!=2) return 1;
 std::ifstream f(a[1]); std::string l; std::vector<double> v,m; size_t n=0;
 if(!std::getline(f,l)) return 1;
 while(std::getline(f,l)){
  l.erase(l.find_last_not_of(" \t\r")+1);
  if(l.empty()) continue;
  n++; char*e; double x=std::strtod(l.c_str(),&e);
  if(!*e&&x>=0) v.push_back(x);
 }
 if(v.empty()||(n-v.size())*5>n) return 1;
 std::mt19937 g(42); std::uniform_int_distribution<size_t> d(0,v.size()-1);
 for(int b=0;b<1000;b++){double s=0; for(size_t i=0;i<v.size();i++) s+=v[d(g)]; m.push_back(s/v.size());}
 std::sort(m.begin(),m.end());
 return m[974]>100.0;
}
E
g++ -O2 sanitizer.cpp -o sanitizer
./sanitizer <(printf 'latency_ms\n10\n20\n'); echo $?
./sanitizer <(printf 'latency_ms\n10\nNaN\n'); echo $?
