cd /home/user/system_builder
# These edges were transcribed from the voice memo.
printf '%s\n' 'CORE->NETWORK' 'NETWORK->DATABASE' 'DATABASE->RENDER' > missing_edges.txt
sed -i '/let s = /d; s/    s.as_ptr().*/    let ok = c_str.to_bytes().iter().all(|b| b.is_ascii_alphanumeric() || b"_->. \\t\\r\\n".contains(b));\n    if ok { input } else { std::ptr::null() }/' rust_backend/src/lib.rs
cat > graph_utils.c <<'E'
#include <string.h>
#define N 4096
static char *names[N],adj[N][N],seen[N];static int n;
static int id(char*s){for(int i=0;i<n;i++)if(!strcmp(names[i],s))return i;if(n==N)return -1;names[n]=s;return n++;}
int add_edges(char*t){for(char*l=strtok(t,"\r\n");l;l=strtok(0,"\r\n")){char*w=l;for(char*p=l;*p;p++)if(*p!=' '&&*p!='\t')*w++=*p;*w=0;
 if(!*l)continue;char*p=strstr(l,"->");if(!p)return 1;*p=0;int a=id(l),b=id(p+2);if(a<0||b<0)return 1;adj[a][b]=1;}return 0;}
static int dfs(int u){if(seen[u])return seen[u]==1;seen[u]=1;for(int v=0;v<n;v++)if(adj[u][v]&&dfs(v))return 1;seen[u]=2;return 0;}
int has_cycle(void){for(int u=0;u<n;u++)if(dfs(u))return 1;return 0;}
E
cat > main.c <<'E'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
const char*validate_encoding(const char*);int add_edges(char*),has_cycle(void);
static int load(const char*p){FILE*f=fopen(p,"rb");if(!f)return 1;fseek(f,0,SEEK_END);long n=ftell(f);rewind(f);
 char*t=calloc(n+1,1);n=fread(t,1,n,f);fclose(f);return strlen(t)!=n||!validate_encoding(t)||add_edges(t);}
int validate_file(const char*filepath){return load(filepath)||load("/home/user/system_builder/missing_edges.txt")||has_cycle();}
int main(int argc,char**argv){return argc<2?1:validate_file(argv[1]);}
E
sed 's/^>/\t/' > Makefile <<'E'
R=$(CURDIR)/rust_backend/target/debug
all: dep_resolver
dep_resolver: main.o libgraph_utils.a $(R)/librust_backend.so
>gcc -o $@ main.o -L. -lgraph_utils -L$(R) -lrust_backend -Wl,-rpath,$(R)
libgraph_utils.a: graph_utils.o
>ar rcs $@ $^
$(R)/librust_backend.so: rust_backend/src/lib.rs
>cd rust_backend && cargo build --offline
E
make -s all
c=0;e=0;for f in /app/corpus/clean/*;do ./dep_resolver $f && c=$((c+1));done;for f in /app/corpus/evil/*;do ./dep_resolver $f || e=$((e+1));done
echo "Accepted $c clean files and rejected $e evil files." | tee validation_results.log
