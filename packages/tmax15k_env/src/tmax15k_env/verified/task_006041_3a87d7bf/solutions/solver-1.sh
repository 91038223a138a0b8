cd /home/user
cat >etl_processor.c <<'P'
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef struct{long long t;double v;}R;
static int cmp(const void*a,const void*b){const R*x=a,*y=b;return x->t!=y->t?(x->t>y->t?1:-1):(x->v<y->v)-(x->v>y->v);}
int main(void){
    FILE*f=fopen("/home/user/input.csv","r");if(!f)return 1;
    char l[4096],id[4096];R*a=NULL,r;size_t n=0,cap=0,m=0;
    while(fgets(l,sizeof l,f)){
        if(sscanf(l,"%lld , %[^,],%lf",&r.t,id,&r.v)!=3)continue;
        for(size_t k=strlen(id);k&&isspace((unsigned char)id[k-1]);)id[--k]=0;
        for(char*p=id;*p;p++)*p=tolower((unsigned char)*p);
        if(strcmp(id,"reactor_temp")||!(r.v>=0&&r.v<=5000))continue;
        if(n==cap&&!(a=realloc(a,(cap=cap*2+64)*sizeof*a)))return 1;
        a[n++]=r;
    }
    fclose(f);qsort(a,n,sizeof*a,cmp);
    for(size_t i=0;i<n;i++)if(!m||a[i].t!=a[m-1].t)a[m++]=a[i];
    if(!(f=fopen("/home/user/output.csv","w")))return 1;
    fputs("ts,reading,is_anomaly\n",f);
    size_t j=0;double prev=0;
    if(m)for(long long t=a[0].t;t<=a[m-1].t;t+=10){
        while(a[j].t<t)j++;
        double v=a[j].t==t?a[j].v:a[j-1].v+(a[j].v-a[j-1].v)*(t-a[j-1].t)/(a[j].t-a[j-1].t);
        fprintf(f,"%lld,%.1f,%d\n",t,v,t>a[0].t&&fabs(v-prev)>100);prev=v;
    }
    free(a);return fclose(f);
}
P
gcc -O2 etl_processor.c -o etl_processor -lm && ./etl_processor; cat output.csv
