cd /home/user
cat >mcmc_fit.cpp <<'P'
#include <Eigen/Cholesky>
#include <algorithm>
#include <cstdio>
#include <fstream>
#include <sstream>
#include <vector>
using namespace std;
vector<vector<double>> load(string name){
    ifstream f("/home/user/data/"+name);vector<vector<double>> a;
    for(string l;getline(f,l);){replace(l.begin(),l.end(),',',' ');istringstream s(l);vector<double> r;for(double v;s>>v;)r.push_back(v);if(r.size())a.push_back(r);}
    return a;
}
int main(){
    auto s=load("spectrum.csv"),c=load("covariance.csv"),p=load("proposals.csv"),u=load("uniform.txt");
    int n=s.size();Eigen::MatrixXd C(n,n);
    for(int i=0;i<n;i++)for(int j=0;j<n;j++)C(i,j)=c[i][j];
    Eigen::LLT<Eigen::MatrixXd> llt(C);
    auto ll=[&](vector<double>&q){Eigen::VectorXd r(n);for(int i=0;i<n;i++)r(i)=s[i][1]-q[0]*exp(-pow(s[i][0]-q[1],2)/(2*q[2]*q[2]));return -0.5*r.dot(llt.solve(r));};
    vector<double> cur{10,50,5};double L=ll(cur);
    for(size_t i=0;i<p.size();i++){double l=ll(p[i]);if(u[i][0]<min(1.0,exp(l-L))){cur=p[i];L=l;}}
    FILE*f=fopen("/home/user/final_state.txt","w");fprintf(f,"%.6f,%.6f,%.6f\n",cur[0],cur[1],cur[2]);return fclose(f);
}
P
g++ -I/usr/include/eigen3 mcmc_fit.cpp -o mcmc_fit && ./mcmc_fit; cat final_state.txt
