cd /home/user
sed -i '/# BUG/d; s/sqrt(var)/sqrt(var + 1e-6)/' /app/bio-spectral-v1.0/detrend.awk
cat > analyze.sh <<'E'
#!/bin/bash
R=/app/bio-spectral-v1.0/run_spectral.sh
read -r score id seq < <(awk '/^>/{if(id)print id,s;id=substr($1,2);s="";next}{s=s $0}END{print id,s}' /home/user/sequences.fasta |
 while read -r i s; do echo "$(bash $R "$s") $i $s"; done | awk 'NR==1||$1>b{b=$1;l=$0}END{print l}')
p=$(awk -v s="$seq" 'BEGIN{srand(42);n=split(s,a,"");for(k=0;k<100;k++){o="";for(i=n;i>0;i--){j=int(rand()*i)+1;t=a[i];a[i]=a[j];a[j]=t;o=o a[i]}print o}}' |
 while read -r s; do bash $R "$s"; done | awk -v b="$score" '$1>=b{c++}END{printf "%.2f",c/NR}')
printf 'Top_ID: %s\nTop_Score: %s\nP-value: %s\n' "$id" "$score" "$p" > /home/user/result.txt
E
bash analyze.sh; cat result.txt
