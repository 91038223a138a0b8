cd /home/user/dataset; ls -l
zip -q -s 0 archive.zip --out /tmp/whole.zip </dev/null && unzip -oj /tmp/whole.zip
cd /home/user
cat > process.cpp <<'E'
#include <cstdint>
#include <cstdio>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
struct __attribute__((packed)) Rec{uint32_t id;uint64_t ts;float v;};
int main(){
    int fd=open("/home/user/dataset/measurements.bin",O_RDONLY);struct stat s;
    if(fd<0||fstat(fd,&s)){perror("input");return 1;}
    void*m=s.st_size?mmap(nullptr,s.st_size,PROT_READ,MAP_PRIVATE,fd,0):nullptr;
    close(fd);
    if(m==MAP_FAILED){perror("mmap");return 1;}
    FILE*o=fopen("/home/user/high_values.csv","w");if(!o){perror("output");return 1;}
    fputs("id,timestamp,value\n",o);
    auto*r=static_cast<const Rec*>(m);
    for(size_t i=0;i<s.st_size/sizeof(Rec);i++)if(r[i].v>=80.0f)fprintf(o,"%u,%llu,%.2f\n",r[i].id,(unsigned long long)r[i].ts,r[i].v);
    if(m)munmap(m,s.st_size);
    return fclose(o)!=0;
}
E
g++ -o process process.cpp && ./process; ls -l dataset/*.bin; wc -l high_values.csv; head -3 high_values.csv
