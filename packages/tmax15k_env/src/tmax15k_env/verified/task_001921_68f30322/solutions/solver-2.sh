cat > /home/user/analyze_core.sh <<'E'
#!/bin/bash
for ((i=1;i<=100;i++)); do for ((j=0;j<50;j++)); do /app/stellar_core_sim $((i/10)).$((i%10)); done; done |
awk '{d[NR-1]=$NF}
END{srand()
 # The integrand is zero at the centre, so only the last point has half weight.
 for(i=0;i<100;i++){w[i]=4*atan2(0,-1)*((i+1)/10)^2*(i==99?0.05:0.1)/50;for(j=0;j<50;j++)m+=w[i]*d[i*50+j]}
 for(b=1;b<=500;b++){s=0;for(i=0;i<100;i++)for(j=0;j<50;j++)s+=w[i]*d[i*50+int(rand()*50)%50]
  for(k=b;k>1&&v[k-1]>s;k--)v[k]=v[k-1];v[k]=s}
 printf "MEAN_MASS: %.4f\nCI_LOWER: %.4f\nCI_UPPER: %.4f\n",m,v[25],v[475]}'
E
chmod +x /home/user/analyze_core.sh
