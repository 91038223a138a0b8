set -e; cd /home/user
cat > mcmc_fit.cpp <<'X'
#include <eigen3/Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <fstream>
#include <iomanip>
#include <sstream>
#include <vector>
using namespace std;
vector<vector<double>> rd(string n){ifstream f("/home/user/data/"+n);vector<vector<double>> r;string l;
 while(getline(f,l)){replace(l.begin(),l.end(),',',' ');stringstream s(l);vector<double> v;double x;while(s>>x)v.push_back(x);if(!v.empty())r.push_back(v);}return r;}
int main(){auto s=rd("spectrum.csv"),c=rd("covariance.csv"),p=rd("proposals.csv"),u=rd("uniform.txt");int n=s.size();
 Eigen::MatrixXd S(n,n);for(int i=0;i<n;i++)for(int j=0;j<n;j++)S(i,j)=c.at(i).at(j);
 Eigen::LLT<Eigen::MatrixXd> L(S);if(L.info()!=Eigen::Success)return 1;
 auto ll=[&](const vector<double>&t){Eigen::VectorXd r(n);for(int i=0;i<n;i++)r[i]=s[i][1]-t[0]*exp(-pow(s[i][0]-t[1],2)/(2*t[2]*t[2]));Eigen::VectorXd z=L.solve(r);return -0.5*r.dot(z);};
 vector<double> cur{10,50,5};double lc=ll(cur);
 for(size_t i=0;i<p.size();i++){double lp=ll(p[i]);if(u.at(i)[0]<min(1.0,exp(lp-lc))){cur=p[i];lc=lp;}}
 ofstream("/home/user/final_state.txt")<<fixed<<setprecision(6)<<cur[0]<<","<<cur[1]<<","<<cur[2]<<"\n";}
X
g++ -I/usr/include/eigen3 mcmc_fit.cpp -o mcmc_fit; ./mcmc_fit; cat final_state.txt
