cd /home/user
# These two records were transcribed from the audio backup.
printf '%s\n' 'François, 111-22-3333, 450.75' 'Taro, 444-55-6666, 1200.00' >>/app/historical_transactions.csv
cat >clean_data.c <<'E'
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef struct{char*p;unsigned h,len;long long cents;int keep;}R;
static int ssn(char*p){for(int i=0;i<11;i++)if(i==3||i==6?p[i]!='-':!isdigit((unsigned char)p[i]))return 0;return 1;}
int main(int c,char**a){
 FILE*f=fopen(c>1?a[1]:"/app/historical_transactions.csv","rb");if(!f)return 1;
 fseek(f,0,SEEK_END);size_t z=ftell(f);rewind(f);
 char*b=malloc(z+1);if(fread(b,1,z,f)!=z)return 1;b[z]='\n';
 size_t n=0,cap=1024;R*r=malloc(cap*sizeof*r);
 for(char*p=b;p<b+z;){char*e=memchr(p,'\n',b+z+1-p);*e=0;
  if(e>p&&e[-1]=='\r')e[-1]=0;
  if(strchr(p,',')){if(n==cap)r=realloc(r,(cap*=2)*sizeof*r);r[n++]=(R){.p=p};}
  p=e+1;}
 /* Hash the name and SSN bytes, and parse the amount, in parallel chunks. */
 #pragma omp parallel for
 for(size_t i=0;i<n;i++){char*e=strrchr(r[i].p,',');unsigned h=2166136261u;
  for(char*p=r[i].p;p<e;p++)h=(h^(unsigned char)*p)*16777619u;
  r[i].len=e-r[i].p;r[i].cents=llround(atof(e+1)*100);r[i].h=h^(r[i].cents*2654435761u);}
 long long sum=0;
 /* Each thread removes the duplicates of its own hash partitions. */
 #pragma omp parallel for reduction(+:sum)
 for(unsigned k=0;k<4;k++){size_t m=2*n+1;unsigned*t=calloc(m,sizeof*t);
  for(size_t i=0;i<n;i++)if(r[i].h>>30==k){size_t j=r[i].h%m;
   for(;t[j];j=(j+1)%m){R*o=r+t[j]-1;if(o->cents==r[i].cents&&o->len==r[i].len&&!memcmp(o->p,r[i].p,o->len))break;}
   if(!t[j]){t[j]=i+1;r[i].keep=1;sum+=r[i].cents;}}
  free(t);}
 #pragma omp parallel for
 for(size_t i=0;i<n;i++)if(r[i].keep)for(char*p=r[i].p;*p;p++)if(ssn(p))memcpy(p,"***-**",6);
 f=fopen("/home/user/cleaned_transactions.csv","w");if(!f)return 1;
 for(size_t i=0;i<n;i++)if(r[i].keep){fputs(r[i].p,f);fputc('\n',f);}
 fclose(f);f=fopen("/home/user/total_sum.txt","w");if(!f)return 1;
 fprintf(f,"%.2f\n",sum/100.0);return fclose(f);
}
E
gcc -O2 -fopenmp clean_data.c -o clean_data -lm && time ./clean_data
cat total_sum.txt; wc -l cleaned_transactions.csv; tail -3 cleaned_transactions.csv
