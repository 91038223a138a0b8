cd /home/user
cat >config_filter.cpp <<'P'
#include <cstdio>
#include <string>
#include <fcntl.h>
#include <sys/file.h>
int main(int argc,char**argv){
    if(argc!=2)return 1;
    int fd=open("/tmp/config_filter.lock",O_CREAT|O_RDWR,0666);
    if(fd<0||flock(fd,LOCK_EX|LOCK_NB))return 1;
    FILE*f=fopen(argv[1],"rb");if(!f)return 1;
    std::string s;
    for(int n;(n=fgetc(f))!=EOF;){int c=fgetc(f);if(c==EOF||c>127)return 1;s.append(n,(char)c);}
    return s.size()<10||s.find("drop_database")!=std::string::npos;
}
P
g++ config_filter.cpp -o config_filter
for f in /app/corpus/*/*; do ./config_filter $f; echo $f $?; done
