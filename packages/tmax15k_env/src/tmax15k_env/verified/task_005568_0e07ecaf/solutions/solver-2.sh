cd /home/user; export LC_ALL=C
awk -F, 'NR>1{print $2","$1}' data/fileA.txt | sort -t, -k1,1 >warehouse_index.csv
{ echo Destination_Name,Total_Cost
awk -F, 'FNR==1{next} NR==FNR{name[$1]=$2;next} {n++;s[n]=$1;d[n]=$2;c[n]=$3} END{for(i=1;i<=n;i++)if(name[s[i]]=="Alpha")for(j=1;j<=n;j++)if(s[j]==d[i])print name[d[j]]","c[i]+c[j]}' data/fileA.txt data/fileB.txt | sort -t, -k2,2nr -k1,1; } >two_hop_Alpha.csv
cat two_hop_Alpha.csv
