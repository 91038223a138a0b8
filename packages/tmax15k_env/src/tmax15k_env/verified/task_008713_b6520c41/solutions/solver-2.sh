cd /home/user/local_process
cat > matcher.cpp <<'E'
#include <algorithm>
#include <fstream>
#include <string>
#include <vector>
using namespace std;
string trim(string s){size_t a=s.find_first_not_of(" \t\r\n");return a==s.npos?"":s.substr(a,s.find_last_not_of(" \t\r\n")-a+1);}
int lev(const string&a,const string&b){vector<int>p(b.size()+1),c=p;for(size_t j=0;j<p.size();j++)p[j]=j;
 for(char x:a){c[0]=p[0]+1;for(size_t j=1;j<p.size();j++)c[j]=min({p[j]+1,c[j-1]+1,p[j-1]+(x!=b[j-1])});p=c;}return p.back();}
int main(int n,char**v){if(n!=4)return 1;ifstream in(v[1]),m(v[2]);ofstream o(v[3]);string l;vector<string>ms;
 while(getline(m,l))if(!trim(l).empty())ms.push_back(trim(l));
 while(getline(in,l)){size_t k=l.find(',');if(k==l.npos||l.substr(0,k)=="ID")continue;
  string s=trim(l.substr(k+1)),best;for(char&c:s)c=tolower((unsigned char)c);int d=1<<30;
  for(auto&t:ms){int e=lev(s,t);if(e<d)d=e,best=t;}
  o<<l.substr(0,k)<<","<<s<<","<<best<<","<<d<<"\n";}}
E
g++ matcher.cpp -o matcher
cat > pipeline.sh <<'E'
#!/bin/bash
set -e
cd /home/user/local_process
cp /home/user/remote_in/data.csv .
./matcher data.csv /home/user/master_list.txt processed_data.csv
cp processed_data.csv /home/user/remote_out/processed_data.csv
E
chmod +x pipeline.sh; ./pipeline.sh
echo '0 * * * * /home/user/local_process/pipeline.sh' > ../crontab_entry.txt
cat ../remote_out/*
