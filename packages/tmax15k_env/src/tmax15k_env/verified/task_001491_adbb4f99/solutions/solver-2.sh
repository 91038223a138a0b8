cd /home/user
cat >train.sh <<'P'
#!/bin/bash
cd /home/user
awk -F, 'NR==1{split($0,H);next} NF>=5{Y[++n]=$5;y+=$5;yy+=$5^2;for(j=2;j<5;j++){X[n,j]=$j;x[j]+=$j;xx[j]+=$j^2;xy[j]+=$j*$5}}
END{best=-1;for(j=2;j<5;j++){v=n*xx[j]-x[j]^2;if(v<=0)continue;c=n*xy[j]-x[j]*y;if(c*c/v>best){best=c*c/v;k=j;m=c/v}}
b=(y-m*x[k])/n;for(i=1;i<=n;i++)e+=(Y[i]-m*X[i,k]-b)^2
printf "Best Feature: %s\nSlope: %.2f\nIntercept: %.2f\nMSE: %.2f\n",H[k],m,b,e/n}' dataset.csv >report.txt
cat >predict.sh <<Q
#!/bin/bash
awk -v x="\$1" -v m=$(awk '/^Slope/{print $2}' report.txt) -v b=$(awk '/^Intercept/{print $2}' report.txt) 'BEGIN{printf "%.2f\n",m*x+b}'
Q
chmod +x predict.sh
P
chmod +x train.sh; ./train.sh; cat report.txt; ./predict.sh 10
