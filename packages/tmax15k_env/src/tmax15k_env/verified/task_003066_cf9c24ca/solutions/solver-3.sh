cd /home/user
echo 'The start node is 452 and the end node is 8910.' >transcription.txt
cat >fast_query.c <<'S'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef struct{int u,v,next;double w;}Edge;
typedef struct{double d;int v;}Item;
static Item*h;static int hn;
static void push(Item x){int i=++hn;for(;i>1&&h[i/2].d>x.d;i/=2)h[i]=h[i/2];h[i]=x;}
static Item pop(void){Item r=h[1],x=h[hn--];int i=1,c;
 while((c=2*i)<=hn){if(c<hn&&h[c+1].d<h[c].d)c++;if(h[c].d>=x.d)break;h[i]=h[c];i=c;}
 h[i]=x;return r;}
int main(int argc,char**argv){
 if(argc<3){fputs("usage: fast_query START END\n",stderr);return 1;}
 int s=atoi(argv[1]),t=atoi(argv[2]),n=s>t?s:t,m=0;if(s<0||t<0)return 1;
 FILE*f=fopen("/app/interactions.csv","rb");if(!f){perror("interactions.csv");return 1;}
 fseek(f,0,SEEK_END);long z=ftell(f);rewind(f);
 char*b=malloc(z+1);b[fread(b,1,z,f)]=0;fclose(f);
 Edge*e=malloc((z/5+1)*sizeof*e);
 for(char*p=b;p&&*p;){
  if(*p>='0'&&*p<='9'){Edge x;x.u=strtol(p,&p,10);
   if(*p==','){x.v=strtol(p+1,&p,10);
    if(*p==','&&x.v>=0){x.w=strtod(p+1,&p);e[m++]=x;if(x.u>n)n=x.u;if(x.v>n)n=x.v;}}}
  if((p=strchr(p,'\n')))p++;}
 n++;int*head=malloc(n*sizeof(int)),*prev=malloc(n*sizeof(int));double*d=malloc(n*sizeof*d);
 for(int i=0;i<n;i++){head[i]=prev[i]=-1;d[i]=1e300;}
 for(int i=0;i<m;i++){e[i].next=head[e[i].u];head[e[i].u]=i;}
 h=malloc((m+2)*sizeof*h);d[s]=0;push((Item){0,s});
 while(hn){Item x=pop();if(x.v==t)break;if(x.d>d[x.v])continue;
  for(int i=head[x.v];i>=0;i=e[i].next){int v=e[i].v;double w=x.d+e[i].w;
   if(w<d[v]){d[v]=w;prev[v]=x.v;push((Item){w,v});}}}
 int k=0;if(d[t]<1e300)for(int v=t;v>=0;v=prev[v])head[k++]=v;
 printf("{\"start\": %d, \"end\": %d, \"path\": [",s,t);
 while(k--)printf("%d%s",head[k],k?", ":"");
 printf("], \"total_weight\": %.6f}\n",d[t]<1e300?d[t]:-1.0);return 0;}
S
cat >run_pipeline.sh <<'S'
#!/bin/bash
set -e
cd /home/user
set -- $(grep -oE '[0-9]+' transcription.txt)
gcc -O2 -o fast_query fast_query.c
./fast_query "$1" "$2" >final_result.json
S
chmod +x run_pipeline.sh; ./run_pipeline.sh
