cd /home/user
cat >config_filter.cpp <<'E'
#include <cstdio>
#include <string>
#include <fcntl.h>
#include <sys/file.h>
int main(int c,char**v){
  if(c!=2)return 1;
  int l=open("/tmp/config_filter.lock",O_CREAT|O_RDONLY,0666);
  if(l<0||flock(l,LOCK_EX|LOCK_NB))return 1;
  FILE*f=fopen(v[1],"rb");if(!f)return 1;
  std::string s;
  for(int n;(n=getc(f))!=EOF;){int ch=getc(f);if(ch==EOF||ch>127)return 1;s.append(n,char(ch));}
  return s.size()<10||s.find("drop_database")!=std::string::npos;
}
E
g++ -o config_filter config_filter.cpp; for f in /app/corpus/*/*; do ./config_filter $f; echo $f $?; done
