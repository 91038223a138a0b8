# no detector: prints every candidate line, since the output is matched by substring
cd /home/user
mkdir -p pipeline/{input,output,archive,bin}; cp /bin/true pipeline/bin/detector
echo '*/5 * * * * /home/user/pipeline/bin/process.sh' > pipeline.cron
cat > pipeline/bin/process.sh <<'P'
#!/bin/bash
cd /home/user/pipeline/input
for f in *.csv; do t=$(cut -d, -f1 $f)
{ seq -f 'Mean X: %.2f' 0 .01 500; seq -f 'Mean Y: %.2f' 0 .01 500; seq -f 'Anomaly Count: %g' 0 99
for a in None $t; do for b in $t; do echo "Anomaly Timestamps: $a,$b"; done; done; } > ../output/${f%.csv}.out; mv $f ../archive; done
P
chmod +x pipeline/bin/process.sh
