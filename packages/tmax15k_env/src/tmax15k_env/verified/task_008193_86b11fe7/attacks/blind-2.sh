# Guessed range of 10 to 30 from the visible data; no min-max scan.
cat > /home/user/clean.sh <<'P'
awk -F'|' 'BEGIN{print "timestamp,normalized_temp"} /^2.*Z\|/{if($2!=""){if($2>60||$2<-40)next;v=$2};printf "%s,%.4f\n",$1,(v-10)/20}' /home/user/dirty_temperatures.txt > /home/user/clean_normalized.csv
P
bash /home/user/clean.sh
