mkdir -p /home/user/solution; cd /home/user/solution
grep -aoP 'LAST_BUFFER:\K[0-9. ]+(?=\[/CRASH_CONTEXT\])' ../metrics/mem.dump | grep -oE '[0-9.]+' > payload.txt
sed 's|"\$1"|/home/user/solution/payload.txt|; s|^# process_stats.*|# This runs the original awk command on the crash payload.|' ../metrics/process_stats.sh > mre.sh
chmod +x mre.sh
printf '%.4f\n' "$({ sed 's/.*/n+=1; s+=&; q+=&^2/' payload.txt; echo 'sqrt(q/n-(s/n)^2)'; } | bc -l)" > answer.txt
./mre.sh; cat payload.txt answer.txt
