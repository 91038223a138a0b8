cd /home/user
cat >analyze.cpp <<'E'
#include <cmath>
#include <cstdio>
#include <fstream>
#include <map>
#include <random>
#include <string>
#include <vector>
static std::multimap<long long,double> load(const char*p){
 std::ifstream f(p);std::string l;std::multimap<long long,double> m;long long id;double v;
 while(std::getline(f,l))if(sscanf(l.c_str(),"%lld,%lf",&id,&v)==2)m.emplace(id,v);
 return m;
}
int main(){
 auto x=load("/home/user/sensor_x.csv"),y=load("/home/user/sensor_y.csv");
 std::vector<double> p;
 for(auto&a:x){auto r=y.equal_range(a.first);for(auto i=r.first;i!=r.second;++i)p.push_back((a.second+i->second)/std::sqrt(2.0));}
 size_t n=p.size();if(!n)return 1;
 double mean=0;for(double v:p)mean+=v;mean/=n;
 const int B=10000;std::mt19937 gen(42);std::vector<double> b(B);double bm=0,ss=0;
 for(double&m:b){for(size_t i=0;i<n;i++){size_t idx=gen()%n;m+=p[idx];}m/=n;bm+=m;}
 bm/=B;for(double m:b)ss+=(m-bm)*(m-bm);
 FILE*o=fopen("/home/user/bootstrap_results.txt","w");if(!o)return 1;
 fprintf(o,"Original Mean: %.6f\nBootstrap SE: %.6f\n",mean,std::sqrt(ss/(B-1)));
 return fclose(o)!=0;
}
E
g++ -o analyze analyze.cpp && ./analyze; cat bootstrap_results.txt
