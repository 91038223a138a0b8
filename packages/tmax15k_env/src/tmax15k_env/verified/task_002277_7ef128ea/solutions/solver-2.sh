cd /home/user
cat > analyze.sh <<'E'
#!/bin/bash
awk -F'|' 'function num(v){return v~/^-?[0-9]+(\.[0-9]+)?$/}
NR==FNR{if(num($3)&&$3+0<=100)t[$1,$2]=$3;next}
(($1,$2) in t)&&num($3){x=t[$1,$2];y=$3;n++;a+=x;b+=y;xx+=x*x;yy+=y*y;xy+=x*y}
END{c=n*xy-a*b;v=n*xx-a*a;m=c/v;printf "{\n  \"correlation\": %.4f,\n  \"slope\": %.4f,\n  \"intercept\": %.4f\n}\n",c/sqrt(v*(n*yy-b*b)),m,(b-m*a)/n}' /home/user/temps.txt /home/user/loads.txt > /home/user/results.json
E
chmod +x analyze.sh; ./analyze.sh; cat results.json
