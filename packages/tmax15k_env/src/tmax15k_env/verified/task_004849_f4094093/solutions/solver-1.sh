cd /home/user/src
cat > extractor.c <<'E'
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static int hex(int c){
    if(c>='0'&&c<='9')return c-'0';
    if(c>='a'&&c<='f')return c-'a'+10;
    if(c>='A'&&c<='F')return c-'A'+10;
    return -1;
}
int main(int argc,char**argv){
    FILE*f=argc>1?fopen(argv[1],"r"):stdin;
    if(!f){perror(argv[1]);return 1;}
    char*l=NULL;size_t cap=0;
    while(getline(&l,&cap,f)>0){
        char*s=strchr(l,'\t');if(!s)continue;*s++=0;
        char*p=strchr(s,'\t');if(!p)continue;*p++=0;
        long n=0;int in=0;
        for(;hex(p[0])>=0&&hex(p[1])>=0;p+=2){
            int c=hex(p[0])*16+hex(p[1]);
            int a=(c>='A'&&c<='Z')||(c>='a'&&c<='z');
            if(a&&!in)n++;
            in=a;
        }
        printf("%s,%s,%ld\n",l,s,n);
    }
    free(l);if(f!=stdin)fclose(f);
    return 0;
}
E
printf '.PHONY: all run\nall: extractor\nextractor: extractor.c\n\tgcc -O2 -Wall -o $@ $<\nrun: extractor\n\tmkdir -p /home/user/output\n\t./extractor < /home/user/data/raw_logs.tsv > /home/user/output/features.csv\n' > Makefile
make && make run; cat ../output/features.csv
