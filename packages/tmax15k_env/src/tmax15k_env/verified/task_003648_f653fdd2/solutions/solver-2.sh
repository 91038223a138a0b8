cd /home/user
cat >doc_filter.c <<'E'
#define _GNU_SOURCE
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(int c,char**v){
  FILE*f=c==2?fopen(v[1],"rb"):0;if(!f)return 1;
  char*s=0;size_t n=0,cap=0;
  for(int ch;(ch=getc(f))!=EOF;){if(n==cap)s=realloc(s,cap=cap*2+4096);s[n++]=ch;}
  int open=0;
  for(size_t i=0;i+1<n;i++){
    if(s[i]=='[')open++;
    if(s[i]!=']'||!open||s[i+1]!='(')continue;
    size_t a=i+2;while(a<n&&(isspace((unsigned char)s[a])||s[a]=='<'))a++;
    size_t b=a;int depth=1;
    for(;b<n;b++){if(s[b]=='\\')b++;else if(s[b]=='(')depth++;else if(s[b]==')'&&!--depth)break;}
    if(b>=n)continue;
    char*title=memmem(s+a,b-a," \"",2);if(title)b=title-s;
    if(s[a]=='/'||memmem(s+a,b-a,"../",3))return 1;
  }
  return 0;
}
E
gcc -O2 doc_filter.c -o doc_filter
echo '{"FILTER_BIN": "/home/user/doc_filter", "PUBLISH_DIR": "/home/user/docs_published", "BACKUP_URL": "http://127.0.0.1:5001/backup"}' >services/uploader/config.json
sed -i 's|/var/www/html|/home/user/docs_published|' services/nginx/nginx.conf
mkdir -p docs_published; ln -sfn /home/user/docs_published/home.md docs_published/index.md
nohup bash services/start_all.sh >/tmp/services.log 2>&1 &
for p in 5000 5001 8080; do for i in $(seq 100); do (: >/dev/tcp/127.0.0.1/$p) 2>/dev/null && break; sleep .1; done; done
