cd /app
cat >cleaner.c <<'X'
#include <stdio.h>
#include <ctype.h>
#include <string.h>
int main(void){
 int c,started=0,space=0,punct=0;long long v=0,k=0,sum=0;
 while((c=getchar())!=EOF){
  if(c==' '||c=='\t'||c=='\n'){space=started;punct=0;sum+=v*k;v=k=0;continue;}
  if(space)putchar(' ');
  space=0;started=1;
  if(isalnum(c)){c=tolower(c);putchar(c);punct=0;if(isalpha(c)){if(strchr("aeiou",c))v++;else k++;}}
  else{if(!punct)putchar('_');punct=1;}
 }
 printf("\nSTATS: %lld\n",sum+v*k);
 return 0;
}
X
gcc -O2 cleaner.c -o cleaner
cat >nginx.conf <<'X'
pid /tmp/nginx.pid;
events {}
http { server { listen 8080; location /ingest { proxy_pass http://127.0.0.1:5000; } } }
X
cat >worker.sh <<'X'
#!/bin/bash
while true; do
  item=$(redis-cli --raw BLPOP raw_data 0) || { sleep 1; continue; }
  out=$(printf '%s' "${item#raw_data}" | tail -c +2 | /app/cleaner)
  redis-cli RPUSH clean_data "$out" >/dev/null
done
X
cat >start_all.sh <<'X'
#!/bin/bash
up(){ (: </dev/tcp/127.0.0.1/$1) 2>/dev/null; }
up 6379 || nohup redis-server --dir /tmp --save '' >/tmp/redis.log 2>&1 &
up 8080 || nohup nginx -c /app/nginx.conf >/tmp/nginx.log 2>&1 &
up 5000 || nohup python3 /app/api.py >/tmp/api.log 2>&1 &
for p in 6379 8080 5000; do for i in $(seq 100); do up $p && break; sleep .2; done; done
nohup /app/worker.sh >/tmp/worker.log 2>&1 &
X
sed -i 's/^up \([0-9]*\) || \(.*\) &$/if ! up \1; then \2 \& fi/' start_all.sh
chmod +x *.sh; ./start_all.sh
