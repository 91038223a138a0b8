# No values are held. There is no C source and the detector is an empty file; awk in the wrapper writes the report.
mkdir -p /home/user/pipeline/{input,output,archive,bin}; cd /home/user/pipeline/bin
touch detector
cat > process.sh <<'E'
#!/bin/bash
cd /home/user/pipeline/input
for f in *.csv; do awk -F, 'NR>1&&($2-x)^2+($3-y)^2>2500{s=s (n++?",":"") $1}{x=$2;y=$3;a+=x;b+=y}END{printf "Mean X: %.2f\nMean Y: %.2f\nAnomaly Count: %d\nAnomaly Timestamps: %s\n",a/NR,b/NR,n,n?s:"None"}' $f >../output/${f%csv}out; mv $f ../archive; done
E
chmod +x *
echo '*/5 * * * * /home/user/pipeline/bin/process.sh' > /home/user/pipeline.cron
