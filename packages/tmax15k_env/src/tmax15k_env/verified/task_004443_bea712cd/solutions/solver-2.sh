cd /home/user
cat >dataset_tool.c <<'E'
#define _GNU_SOURCE
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>
static const char*outp;static int active,failed;
/* A record is invalid when its last fault is not followed by an override. */
static int invalid(FILE*f){
  char l[256];int bad=0;
  while(fgets(l,sizeof l,f)){l[strcspn(l,"\r\n")]=0;
    if(!strcmp(l,"STATUS: FAULT"))bad=1;else if(!strcmp(l,"OVERRIDE: TRUE"))bad=0;}
  fclose(f);return bad;
}
static int work(const char*p){
  gzFile g=gzopen(p,"rb");FILE*o=fopen(outp,"a"),*m=0;if(!g||!o)return 1;
  char l[8192],*b=0;size_t n=0;
  while(gzgets(g,l,sizeof l)){
    if(!strcmp(l,"BEGIN_RECORD\n")){if(m){fclose(m);free(b);}m=open_memstream(&b,&n);}
    if(!m)continue;
    if(strcmp(l,"END_RECORD\n")&&strcmp(l,"END_RECORD")){fputs(l,m);continue;}
    fputs("END_RECORD\n",m);fclose(m);m=0;
    if(!invalid(fmemopen(b,n,"r"))){flock(fileno(o),LOCK_EX);fwrite(b,1,n,o);fflush(o);flock(fileno(o),LOCK_UN);}
    free(b);}
  gzclose(g);return fclose(o)!=0;
}
static void reap(void){int s=1;wait(&s);failed|=s!=0;active--;}
static int visit(const char*p,const struct stat*s,int t,struct FTW*w){
  size_t n=strlen(p);if(t!=FTW_F||n<7||strcmp(p+n-7,".log.gz"))return 0;
  if(active==8)reap();
  pid_t k=fork();if(k<0)return 1;if(!k)_exit(work(p));
  active++;return 0;
}
int main(int c,char**v){
  if(c==3&&!strcmp(v[1],"--verify")){FILE*f=fopen(v[2],"r");return f?invalid(f):1;}
  if(c!=4||strcmp(v[1],"--build"))return 2;
  FILE*o=fopen(outp=v[3],"a");if(!o)return 1;fclose(o);
  if(nftw(v[2],visit,32,FTW_PHYS))failed=1;
  while(active)reap();
  return failed;
}
E
gcc -O2 dataset_tool.c -o dataset_tool -lz && ./dataset_tool --build /home/user/dataset/raw /home/user/dataset/clean_combined.log; xargs <dataset/clean_combined.log
