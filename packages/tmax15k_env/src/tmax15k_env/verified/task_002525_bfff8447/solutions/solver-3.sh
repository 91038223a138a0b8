mkdir -p /home/user/data /home/user/output; cd /home/user
cat >process_sensors.c <<'S'
#include <stdio.h>
#include <stdlib.h>
typedef struct{long long b;int s;size_t i;double v;}R;
static int cmp(const void*p,const void*q){const R*a=p,*b=q;if(a->b!=b->b)return a->b<b->b?-1:1;return (a->i>b->i)-(a->i<b->i);}
int main(void){R*r=NULL;size_t n=0,cap=0;char l[512];
 for(int s=0;s<3;s++){char p[64];sprintf(p,"/home/user/data/sensor_%c.csv",'A'+s);
  FILE*f=fopen(p,"r");if(!f){perror(p);return 1;}
  while(fgets(l,sizeof l,f)){long long t;double v;if(sscanf(l,"%lld ,%lf",&t,&v)!=2)continue;
   if(n==cap){cap=cap?cap*2:256;r=realloc(r,cap*sizeof*r);if(!r)return 1;}
   r[n]=(R){t/60*60,s,n,v};n++;}
  fclose(f);}
 if(n)qsort(r,n,sizeof*r,cmp);
 FILE*o=fopen("/home/user/output/merged_sensors.csv","w");if(!o){perror("output");return 1;}
 fputs("bucket_timestamp,avg_A,avg_B,avg_C\n",o);
 for(size_t i=0;i<n;){long long b=r[i].b;double t[3]={0};int c[3]={0};
  for(;i<n&&r[i].b==b;i++){t[r[i].s]+=r[i].v;c[r[i].s]++;}
  fprintf(o,"%lld",b);for(int s=0;s<3;s++)fprintf(o,",%.2f",c[s]?t[s]/c[s]:-999.0);fputc('\n',o);}
 free(r);return fclose(o)!=0;}
S
gcc -O2 -o process_sensors process_sensors.c && ./process_sensors
