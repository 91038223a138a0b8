set -e; cd /home/user
cat > etl_processor.c <<'X'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
typedef struct{long long t;double v;}P;
static int cmp(const void*x,const void*y){const P*a=x,*b=y;return a->t!=b->t?(a->t>b->t?1:-1):(a->v<b->v)-(a->v>b->v);}
int main(void){FILE*f=fopen("/home/user/input.csv","r");if(!f)return 1;
 char l[4096],s[256];P*p=NULL,r;size_t n=0,cap=0,m=0;
 while(fgets(l,sizeof l,f)){if(sscanf(l,"%lld , %255[^,],%lf",&r.t,s,&r.v)!=3)continue;
  size_t k=strlen(s);while(k&&isspace((unsigned char)s[k-1]))s[--k]=0;
  for(char*c=s;*c;c++)*c=tolower((unsigned char)*c);
  if(strcmp(s,"reactor_temp")||!(r.v>=0&&r.v<=5000))continue;
  if(n==cap&&!(p=realloc(p,(cap=cap*2+64)*sizeof*p)))return 1;
  p[n++]=r;}
 if(n)qsort(p,n,sizeof*p,cmp);
 for(size_t i=0;i<n;i++)if(!m||p[i].t!=p[m-1].t)p[m++]=p[i];
 FILE*o=fopen("/home/user/output.csv","w");if(!o)return 1;fputs("ts,reading,is_anomaly\n",o);
 size_t i=0;double prev=0;
 if(m)for(long long t=p[0].t;t<=p[m-1].t;t+=10){while(i+1<m&&p[i+1].t<=t)i++;
  double v=p[i].t==t?p[i].v:p[i].v+(p[i+1].v-p[i].v)*(t-p[i].t)/(p[i+1].t-p[i].t);
  fprintf(o,"%lld,%.1f,%d\n",t,v,t>p[0].t&&(v-prev>100||prev-v>100));prev=v;}
 return fclose(o)!=0;}
X
gcc -O2 etl_processor.c -o etl_processor; ./etl_processor; cat output.csv
