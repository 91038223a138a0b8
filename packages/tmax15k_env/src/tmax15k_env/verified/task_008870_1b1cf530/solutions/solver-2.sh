cd /home/user
cat > process_docs.cpp <<'E'
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <set>
using namespace std; namespace fs=filesystem;
set<string> ls(string e){set<string>s;for(auto&f:fs::directory_iterator("."))if(f.is_regular_file()&&(e==""||f.path().extension()==e))s.insert(f.path().filename());return s;}
int main(){fs::current_path("/home/user/drafts");char n[400];int i=0;
 auto txt=ls(".txt");
 for(auto&f:txt)fs::rename(f,f+".moving");
 for(auto&f:txt){sprintf(n,"doc_%02d.txt",++i);fs::rename(f+".moving",n);}
 for(auto&f:ls(".dat")){ifstream in(f,ios::binary);static char b[100000];i=0;
  while(in.read(b,sizeof b),in.gcount()){sprintf(n,"%s.chunk%03d",f.c_str(),++i);if(!ofstream(n,ios::binary).write(b,in.gcount()))return 1;}
  fs::remove(f);}
 auto all=ls("");all.erase("manifest.tsv");ofstream m("manifest.tsv");
 for(auto&f:all){setenv("F",f.c_str(),1);FILE*p=popen("sha256sum < \"$F\"","r");if(!p||fscanf(p,"%64s",n)!=1)return 1;pclose(p);m<<f<<"\t"<<fs::file_size(f)<<"\t"<<n<<"\n";}}
E
g++ -std=c++17 process_docs.cpp -o process_docs && ./process_docs && (cd drafts; tar czf ../release.tar.gz *); cut -c1-50 drafts/manifest.tsv; tar tf release.tar.gz | wc -l
