set -e; cd /home/user
cat > config_tracker.cpp <<'X'
#include <cmath>
#include <cstdio>
#include <deque>
#include <iostream>
#include <map>
#include <sstream>
using namespace std;
struct S{deque<double> w;long n=0;};
int main(){map<string,S> m;string l;getline(cin,l);
 while(getline(cin,l)){stringstream s(l);string t,n,k;double x;getline(s,t,',');getline(s,n,',');getline(s,k,',');if(!(s>>x))continue;
  S&a=m[n];a.w.push_back(x);if(a.w.size()>3)a.w.pop_front();if(++a.n%2)continue;
  double mu=0,v=0;bool same=true;for(double y:a.w){mu+=y;same&=y==x;}mu/=a.w.size();
  for(double y:a.w)v+=(y-mu)*(y-mu);
  double sd=same?0:sqrt(v/a.w.size());
  printf("%s,%s,%.4f,%.4f,%.4f,%.4f\n",n.c_str(),t.c_str(),x,mu,sd,sd==0?0.0:(x-mu)/sd);}}
X
g++ -std=c++17 -O3 /home/user/config_tracker.cpp -o /home/user/config_tracker
./config_tracker < config_updates.csv > tracker_output.csv; cat tracker_output.csv
