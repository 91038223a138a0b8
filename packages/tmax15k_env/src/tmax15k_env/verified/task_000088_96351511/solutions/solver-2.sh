cd /home/user
sed -i 's|C:\\dataset\\|/home/user/dataset/|; s|\\|/|g; s/\r$//' dataset/files.txt
cat > parser.cpp <<'E'
#include <cstdio>
#include <cstdint>
#include <cstring>
#include <fstream>
#include <string>
#include <sys/file.h>
using namespace std;
int main(){string l,magic;ifstream c("/home/user/dataset/config.ini"),fs("/home/user/dataset/files.txt");
 while(getline(c,l))if(l.rfind("MAGIC_BYTES=",0)==0)magic=l.substr(12,4);
 FILE*o=fopen("/home/user/manifest.csv","a");if(!o)return 1;
 while(getline(fs,l)){char h[16],sum[65];ifstream f(l,ios::binary);
  if(!f.read(h,16)||string(h,4)!=magic)continue;
  uint32_t id;uint64_t t;memcpy(&id,h+4,4);memcpy(&t,h+8,8);
  setenv("DAT",l.c_str(),1);FILE*p=popen("sha256sum < \"$DAT\"","r");if(!p||fscanf(p,"%64s",sum)!=1)return 1;pclose(p);
  flock(fileno(o),LOCK_EX);
  fprintf(o,"%s,%u,%lu,%s\n",l.substr(l.rfind('/')+1).c_str(),id,t,sum);fflush(o);
  flock(fileno(o),LOCK_UN);}
 return fclose(o);}
E
g++ parser.cpp -o parser && ./parser; cat manifest.csv
