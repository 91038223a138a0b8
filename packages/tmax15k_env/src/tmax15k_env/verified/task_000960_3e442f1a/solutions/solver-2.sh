cd /home/user
cat > analyze_perf.sh <<'E'
#!/bin/bash
awk 'function get(k, s){if(!match($0,k": *[0-9.]+"))return "";s=substr($0,RSTART,RLENGTH);sub(/.*: */,"",s);return s}
{p=get("load");q=get("latency");if(p==""||q=="")next;x[++n]=p;y[n]=q;sx+=p;sy+=q;xx+=p*p;xy+=p*q}
END{m=(n*xy-sx*sy)/(n*xx-sx*sx);b=(sy-m*sx)/n;for(i=1;i<=n;i++){e+=(y[i]-m*x[i]-b)^2;z+=(y[i]-sy/n)^2}
printf "{\n  \"m\": \"%.2f\",\n  \"b\": \"%.2f\",\n  \"model_mse\": \"%.2f\",\n  \"null_mse\": \"%.2f\"\n}\n",m,b,e/n,z/n}' /home/user/perf_logs.txt > /home/user/results.json
E
chmod +x analyze_perf.sh; ./analyze_perf.sh; cat results.json
