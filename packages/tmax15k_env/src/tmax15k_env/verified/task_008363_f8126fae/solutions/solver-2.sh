cd /home/user
cat >simulate.c <<'P'
#include <ctype.h>
#include <math.h>
#include <stdio.h>
static double gc[100000],len[100000];static int n;
static double f(double k,double y){return k*y-0.05*y*y;}
static double total(double h){
    double sum=0,comp=0;
    for(int i=0;i<n;i++){
        double k=gc[i]/len[i],y=2;
        for(long s=lround(100/h);s--;){ /* RK4 */
            double k1=f(k,y),k2=f(k,y+h*k1/2),k3=f(k,y+h*k2/2),k4=f(k,y+h*k3);
            y+=h/6*(k1+2*k2+2*k3+k4);
        }
        double z=y-comp,t=sum+z;comp=(t-sum)-z;sum=t; /* Kahan summation */
    }
    return sum;
}
int main(void){
    FILE*p=fopen("/home/user/data/sequences.fasta","r");if(!p)return 1;
    for(int c;(c=fgetc(p))!=EOF;){
        if(c=='>'){if(++n>100000)return 1;while((c=fgetc(p))!=EOF&&c!='\n');}
        else if(n&&isalpha(c)){c=toupper(c);len[n-1]++;gc[n-1]+=c=='G'||c=='C';}
    }
    fclose(p);
    double dt=1,a=total(dt),b;
    while(fabs(a-(b=total(dt/2)))>=1e-5){a=b;dt/=2;}
    p=fopen("/home/user/dt_chosen.txt","w");fprintf(p,"%.4f\n",dt);fclose(p);
    p=fopen("/home/user/result.txt","w");fprintf(p,"%.6f\n",a);return fclose(p);
}
P
gcc -O2 simulate.c -o simulate -lm && ./simulate; cat dt_chosen.txt result.txt
