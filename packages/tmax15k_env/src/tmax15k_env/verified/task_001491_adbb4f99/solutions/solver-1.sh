cd /home/user
cat >analyze.sh <<'X'
#!/bin/bash
cd /home/user
awk -F, 'NR==1{for(j=2;j<5;j++)name[j]=$j;next}
NF>=5{n++;y[n]=$5;sy+=$5;syy+=$5*$5;for(j=2;j<5;j++){x[n,j]=$j;s[j]+=$j;ss[j]+=$j*$j;p[j]+=$j*$5}}
END{best=-1;for(j=2;j<5;j++){d=(n*ss[j]-s[j]^2)*(n*syy-sy^2);r=d>0?(n*p[j]-s[j]*sy)^2/d:0;if(r>best){best=r;k=j}}
m=(n*p[k]-s[k]*sy)/(n*ss[k]-s[k]^2);b=(sy-m*s[k])/n
m=sprintf("%.2f",m)+0;b=sprintf("%.2f",b)+0
for(i=1;i<=n;i++)e+=(y[i]-m*x[i,k]-b)^2
printf "Best Feature: %s\nSlope: %.2f\nIntercept: %.2f\nMSE: %.2f\n",name[k],m,b,e/n}' dataset.csv > report.txt
X
cat >predict.sh <<'X'
#!/bin/bash
awk -v x="$1" '/^Slope/{m=$2} /^Intercept/{b=$2} END{printf "%.2f\n",m*x+b}' /home/user/report.txt
X
chmod +x analyze.sh predict.sh; ./analyze.sh; cat report.txt; ./predict.sh 5
