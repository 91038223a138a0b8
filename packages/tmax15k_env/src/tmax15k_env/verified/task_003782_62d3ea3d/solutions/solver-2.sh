cd /home/user
cat >process_changes.sh <<'X'
#!/bin/bash
export LC_ALL=C
cd /home/user
re='^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01]) ([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9],[A-Za-z0-9_]+,[A-Z]+,(SUCCESS|FAIL)$'
grep -avE "$re" config_changes.log > invalid_lines.log
if (( $(wc -l < invalid_lines.log) > 5 )); then echo "QUALITY GATE FAILED"; exit 2; fi
grep -aE "$re" config_changes.log | awk -F, '$4=="SUCCESS"{n[substr($1,1,13)]++}
END{for(h=0;h<6;h++){k="2024-05-01 0" h; printf "%s:00,%d\n",k,n[k]}}' > hourly_summary.csv
X
chmod +x process_changes.sh; ./process_changes.sh; cat hourly* invalid*
