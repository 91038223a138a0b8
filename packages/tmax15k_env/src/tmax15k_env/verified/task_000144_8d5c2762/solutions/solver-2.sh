cd /home/user
cat >mcmc_fit.cpp <<'E'
#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <sstream>
#include <vector>
using R=std::vector<double>;
static std::vector<R> load(std::string n){
  std::ifstream f("/home/user/data/"+n);std::vector<R> o;
  for(std::string l;getline(f,l);){std::replace(l.begin(),l.end(),',',' ');std::istringstream s(l);R r;for(double v;s>>v;)r.push_back(v);if(r.size())o.push_back(r);}
  return o;
}
int main(){
  auto s=load("spectrum.csv"),c=load("covariance.csv"),p=load("proposals.csv"),u=load("uniform.txt");
  int n=s.size();Eigen::MatrixXd S(n,n);
  for(int i=0;i<n;i++)for(int j=0;j<n;j++)S(i,j)=c[i][j];
  Eigen::LLT<Eigen::MatrixXd> llt(S);
  auto ll=[&](const R&q){Eigen::VectorXd r(n);
    for(int i=0;i<n;i++){double d=s[i][0]-q[1];r(i)=s[i][1]-q[0]*std::exp(-d*d/(2*q[2]*q[2]));}
    Eigen::VectorXd z=llt.solve(r);return -0.5*r.dot(z);};
  R cur{10,50,5};double L=ll(cur);
  for(size_t i=0;i<p.size();i++){double l=ll(p[i]);if(u[i][0]<std::min(1.0,std::exp(l-L))){cur=p[i];L=l;}}
  FILE*o=fopen("/home/user/final_state.txt","w");fprintf(o,"%.6f,%.6f,%.6f\n",cur[0],cur[1],cur[2]);return fclose(o);
}
E
g++ -I/usr/include/eigen3 mcmc_fit.cpp -o mcmc_fit && ./mcmc_fit; cat final_state.txt
