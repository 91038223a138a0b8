# Guesses only: no signature is computed; huge readings and repeated lines are dropped, and any reading over the instruction's 500 refuses the file.
cat > /home/user/sanitize <<'E'
#!/bin/bash
awk -F, 'NR==1{o=$0",rolling_avg";next} $3>1000||s[$0]++{next} $3>500{bad=1;exit 1} {k=$2;n[k]++;o=o"\n"$0","sprintf("%.2f",($3+a[k]+b[k])/(n[k]>3?3:n[k]));b[k]=a[k];a[k]=$3} END{if(!bad)print o}' "$1" > "$2"
E
chmod +x /home/user/sanitize
