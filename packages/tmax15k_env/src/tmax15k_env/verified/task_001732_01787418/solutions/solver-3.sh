cat >/home/user/detect_anomalies.sh <<'S'
#!/bin/bash
awk '$2=="MAX_MEM"{d=$1+0; v[d]=$3+0; if(!n++){lo=d;hi=d} if(d<lo)lo=d; if(d>hi)hi=d}
END{if(!n)exit; for(d=lo;d<=hi;d++){a=b;b=c;if(d in v)c=v[d]; if(d>=lo+2){x=c-(a+b+c)/3; if(x<0)x=-x; printf "%d %.2f\n",d,x}}}' /home/user/sys_config.log >/home/user/anomalies.txt
S
chmod +x /home/user/detect_anomalies.sh; /home/user/detect_anomalies.sh
