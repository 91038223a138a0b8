cd /app
cat >cleaner.c <<'P'
#include <ctype.h>
#include <stdio.h>
#include <string.h>
int main(void){
    int c,last=0,gap=0; long long v=0,k=0,sum=0;
    while((c=getchar())!=EOF){
        if(c==' '||c=='\t'||c=='\n'){gap=1;sum+=v*k;v=k=0;continue;}
        if(gap&&last)putchar(last=' ');
        gap=0;
        c=isalnum(c)?tolower(c):'_';
        if(c=='_'&&last=='_')continue;
        putchar(last=c);
        if(isalpha(c)){if(strchr("aeiou",c))v++;else k++;}
    }
    printf("\nSTATS: %lld\n",sum+v*k);
    return 0;
}
P
gcc -O2 /app/cleaner.c -o /app/cleaner
cat >nginx.conf <<'P'
pid /tmp/ingest_nginx.pid;
events {}
http { server { listen 8080; location /ingest { proxy_pass http://127.0.0.1:5000; } } }
P
cat >worker.sh <<'P'
#!/bin/bash
while true; do
    item=$(redis-cli --raw BLPOP raw_data 0) && [[ $item == raw_data* ]] || { sleep 0.5; continue; }
    out=$(printf '%s' "${item#raw_data}" | tail -c +2 | /app/cleaner)
    redis-cli RPUSH clean_data "$out" >/dev/null
done
P
cat >start_all.sh <<'P'
#!/bin/bash
up(){ (: </dev/tcp/127.0.0.1/$1) 2>/dev/null; }
exec </dev/null >>/tmp/pipeline.log 2>&1
up 6379 || redis-server --daemonize yes --dir /tmp
up 8080 || nginx -c /app/nginx.conf
up 5000 || { nohup python3 /app/api.py & }
for i in $(seq 100); do up 6379 && up 8080 && up 5000 && break; sleep 0.2; done
nohup flock -n /tmp/worker.lock /app/worker.sh &
P
chmod +x worker.sh start_all.sh; ./start_all.sh
curl -s -d 'Hello, World!!! 123' localhost:8080/ingest; redis-cli BLPOP clean_data 5
