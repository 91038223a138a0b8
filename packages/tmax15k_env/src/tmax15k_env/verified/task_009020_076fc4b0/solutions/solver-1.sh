cd /home/user
cat > analyze.c <<'E'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
int main(void){FILE*f=fopen("/home/user/input.fasta","r");if(!f)return 1;char*l=0,*s=0;size_t z=0;long n=0,r;
 while((r=getline(&l,&z,f))>0)if(*l!='>'){s=realloc(s,n+r);for(long i=0;i<r;i++)if(!isspace(l[i]))s[n++]=l[i];}
 long c=n/5,best=-1,b=0,t=0;
 for(int k=0;k<5;k++){long g=0;for(long i=k*c;i<(k+1)*c;i++)g+=s[i]=='G'||s[i]=='C';if(g>best)best=g,b=k;}
 for(long i=0;i+3<=c;i++)if(i+3<=c/2||i>=c/2)t+=!memcmp(s+b*c+i,"CGT",3);
 f=fopen("/home/user/results.txt","w");fprintf(f,"%ld\n%ld\n",b,t);return fclose(f);}
E
gcc analyze.c -o analyze && ./analyze; cat results.txt
