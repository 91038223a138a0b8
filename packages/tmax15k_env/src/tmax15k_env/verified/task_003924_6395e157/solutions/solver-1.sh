cd /home/user
cat > evaluate_knn.c <<'E'
#include <stdio.h>
#include <math.h>
int main(void){
 double x[101][3],a,b,c; int y[101],id,l,ok[8]={0}; char s[512];
 FILE*f=fopen("/home/user/features.csv","r"); if(!f)return 1;
 while(fgets(s,512,f)) if(sscanf(s,"%d,%lf,%lf,%lf",&id,&a,&b,&c)==4){x[id][0]=a;x[id][1]=b;x[id][2]=c;}
 fclose(f); f=fopen("/home/user/labels.csv","r"); if(!f)return 1;
 while(fgets(s,512,f)) if(sscanf(s,"%d,%d",&id,&l)==2)y[id]=l;
 fclose(f);
 for(int i=1;i<=100;i++){ double d[101]; int v=0;
  for(int j=1;j<=100;j++){a=0;for(int m=0;m<3;m++)a+=pow(x[i][m]-x[j][m],2);d[j]=i==j?INFINITY:sqrt(a);}
  for(int k=1;k<=7;k++){int n=1;for(int j=2;j<=100;j++)if(d[j]<d[n])n=j; d[n]=INFINITY;v+=y[n];ok[k]+=(2*v>k)==y[i];}
 }
 int best=1;for(int k=3;k<=7;k+=2)if(ok[k]>ok[best])best=k;
 f=fopen("/home/user/best_model.txt","w");fprintf(f,"Best k: %d, Accuracy: %.2f%%\n",best,(double)ok[best]);return fclose(f);
}
E
gcc evaluate_knn.c -o evaluate_knn -lm && ./evaluate_knn; cat best_model.txt
