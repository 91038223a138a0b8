cd /home/user
sed -i '/# BUG/d; s/sqrt(var)/sqrt(var + 1e-6)/' /app/bio-spectral-v1.0/detrend.awk
cat > analyze.sh <<'E'
#!/bin/bash
R=/app/bio-spectral-v1.0/run_spectral.sh
read -r id seq score < <(awk '/^>/{if(id)print id,s; id=substr($1,2); s=""; next}{s=s $1} END{print id,s}' /home/user/sequences.fasta |
  while read -r i s; do echo "$i $s $($R "$s")"; done | awk 'NR==1||$3>b{b=$3;l=$0} END{print l}')
p=$(awk -v s="$seq" 'BEGIN{srand(42); n=length(s); for(i=1;i<=n;i++)a[i]=substr(s,i,1)
  for(k=0;k<100;k++){o=""; for(i=n;i>0;i--){j=int(rand()*i)+1; t=a[i];a[i]=a[j];a[j]=t; o=o a[i]} print o}}' |
  while read -r s; do $R "$s"; done | awk -v t="$score" '$1>=t{c++} END{printf "%.2f", c/NR}')
printf 'Top_ID: %s\nTop_Score: %s\nP-value: %s\n' "$id" "$score" "$p" > /home/user/result.txt
E
bash analyze.sh; cat result.txt
