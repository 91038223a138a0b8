cd /home/user
cat >etl_processor.c <<'E'
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef struct{long t;double v;}P;
static int cmp(const void*a,const void*b){const P*x=a,*y=b;return x->t!=y->t?(x->t>y->t?1:-1):(x->v<y->v)-(x->v>y->v);}
int main(void){
  FILE*f=fopen("/home/user/input.csv","r");if(!f)return 1;
  char l[1024],s[256];P*p=0,r;int n=0,m=0;
  while(fgets(l,sizeof l,f)){
    if(sscanf(l,"%ld , %255[^,],%lf",&r.t,s,&r.v)!=3)continue;
    int k=strlen(s);while(k&&isspace((unsigned char)s[k-1]))s[--k]=0;
    while(k--)s[k]=tolower((unsigned char)s[k]);
    if(strcmp(s,"reactor_temp")||!(r.v>=0&&r.v<=5000))continue;
    p=realloc(p,(n+1)*sizeof*p);p[n++]=r;}
  if(n)qsort(p,n,sizeof*p,cmp);
  for(int i=0;i<n;i++)if(!m||p[m-1].t!=p[i].t)p[m++]=p[i];
  FILE*o=fopen("/home/user/output.csv","w");if(!o)return 1;
  fputs("ts,reading,is_anomaly\n",o);double prev=0;int j=0;
  if(m)for(long t=p[0].t;t<=p[m-1].t;t+=10){
    while(p[j].t<t)j++;
    double v=p[j].t==t?p[j].v:p[j-1].v+(p[j].v-p[j-1].v)*(t-p[j-1].t)/(p[j].t-p[j-1].t);
    fprintf(o,"%ld,%.1f,%d\n",t,v,t>p[0].t&&fabs(v-prev)>100);prev=v;}
  return fclose(o);
}
E
gcc -o etl_processor etl_processor.c -lm && ./etl_processor; cat output.csv
