mkdir -p /home/user/solution; cd /home/user/solution
grep -aoP '\[CRASH_CONTEXT\] LAST_BUFFER:\K[0-9. ]+(?=\[/CRASH_CONTEXT\])' ../metrics/mem.dump | grep -oE '[0-9.]+' > payload.txt
sed -e 's|"\$1"|/home/user/solution/payload.txt|' -e 's/^# process_stats.*/# This feeds the recovered payload to the original awk command./' ../metrics/process_stats.sh > mre.sh
chmod +x mre.sh; ./mre.sh
printf '%.4f\n' "$({ sed 's/.*/n+=1; s+=&; q+=&^2/' payload.txt; echo 'sqrt(q/n-(s/n)^2)'; } | bc -l)" > answer.txt
cat payload.txt answer.txt
