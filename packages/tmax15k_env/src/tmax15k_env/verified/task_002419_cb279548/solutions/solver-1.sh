cd /home/user
cat > analyze.c <<'E'
#include <fcntl.h>
#include <jansson.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
int main(int n,char**v){
 if(n<3)return 1;
 json_t*c=json_load_file(v[1],0,NULL); if(!c)return 1;
 for(int i=2;i<n;i++){struct stat s;int fd=open(v[i],O_RDONLY);
  if(fd<0||fstat(fd,&s)){perror(v[i]);return 1;}
  if(!s.st_size){close(fd);continue;}
  char*m=mmap(0,s.st_size,PROT_READ,MAP_PRIVATE,fd,0);close(fd);if(m==MAP_FAILED)return 1;
  for(char*p=m,*z=m+s.st_size,*e;p<z;p=e+1){e=memchr(p,'\n',z-p);if(!e)e=z;
   char l[4096],t[4096],k[4096];long long u;if(e-p>=4096)continue;
   memcpy(l,p,e-p);l[e-p]=0;
   if(sscanf(l,"%[^,],%[^,],%lld",t,k,&u)!=3)continue;
   json_t*x=json_object_get(c,k);
   if(x&&u>json_integer_value(x))printf("[%s] ALERT: %s exceeded threshold (Current: %lld MB, Limit: %lld MB)\n",t,k,u,json_integer_value(x));}
  munmap(m,s.st_size);}
 json_decref(c);return 0;}
E
gcc analyze.c -o analyze -ljansson && ./analyze thresholds.json /home/user/logs/*.csv > alerts.log; cat alerts.log
