cd /home/user
cat > optimize_k.sh <<'E'
#!/bin/bash
awk -F, 'NR>1&&NF==2{t[++n]=$1;y[n]=$2} END{for(i=0;i<=100;i++){s=0;for(j=1;j<=n;j++)s+=(y[j]-5*exp(-i/100*t[j]))^2;if(i==0||s<b){b=s;k=i/100}}printf "k=%.2f\n",k}' /home/user/decay_data.csv > /home/user/model_params.txt
E
chmod +x optimize_k.sh; ./optimize_k.sh; cat model_params.txt
