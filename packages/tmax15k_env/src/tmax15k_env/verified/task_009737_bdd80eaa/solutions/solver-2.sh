cd /home/user
cat > build_paths.c <<'E'
#include <stdio.h>
#include <stdlib.h>
typedef struct{int id,parent;char name[257];}Node;
static Node v[1024];static int n;static FILE*o;
static int cmp(const void*a,const void*b){int x=((const Node*)a)->id,y=((const Node*)b)->id;return (x>y)-(x<y);}
static void str(const char*s){fputc('"',o);for(;*s;s++){if((unsigned char)*s<32){fprintf(o,"\\u%04x",*s);continue;}if(*s=='"'||*s=='\\')fputc('\\',o);fputc(*s,o);}fputc('"',o);}
static void path(int i,int depth){
    if(v[i].parent&&depth<n)for(int j=0;j<n;j++)if(v[j].id==v[i].parent){path(j,depth+1);fputs(", ",o);break;}
    str(v[i].name);
}
int main(void){
    FILE*f=fopen("/home/user/input_graph.csv","r");if(!f){perror("input");return 1;}
    char l[512];
    while(n<1024&&fgets(l,sizeof l,f))if(sscanf(l,"%d,%d,%256[^\r\n]",&v[n].id,&v[n].parent,v[n].name)==3)n++;
    fclose(f);qsort(v,n,sizeof*v,cmp);
    o=fopen("/home/user/output_docs.jsonl","w");if(!o){perror("output");return 1;}
    for(int i=0;i<n;i++){fprintf(o,"{\"id\": %d, \"name\": ",v[i].id);str(v[i].name);fputs(", \"path\": [",o);path(i,0);fputs("]}\n",o);}
    return fclose(o)!=0;
}
E
gcc -o build_paths build_paths.c && ./build_paths; cat output_docs.jsonl
