#!/bin/bash
set -e
cd /home/user
while IFS= read -r word; do
    echo "$word" > /tmp/word.txt
    rc=0; timeout 1s ./process_data.sh /tmp/word.txt </dev/null || rc=$?
    if [ $rc = 124 ]; then echo "$word"; fi
done < words.txt > failing_input.txt
strace -f -e trace=file -o /tmp/strace.log timeout 2s ./process_data.sh failing_input.txt || true
grep ENOENT /tmp/strace.log | grep -o '"/[^"]*"' | grep -v '^"/\(etc\|usr\|lib\)' | tr -d '"' | sort | uniq -c | sort -rn | awk 'NR==1{print $2}' > missing_file.txt
cp process_data.sh process_data.sh.bak
sed -i -e '/# Buggy infinite loop/d' -e 's|while \(\[ ! -e .*\]\); do|if \1; then|' -e 's|^\( *\)sleep 0.1|\1echo "Error: worker missing"\n\1continue|' -e 's|^        done$|        fi|' process_data.sh
timeout 5 ./process_data.sh words.txt; cat failing_input.txt missing_file.txt; tail -11 process_data.sh
