cd /home/user
sed -i 's/-print0 | xargs/-print0 | LC_ALL=C sort -z | xargs/; /^# Buggy/d' process_binding.sh
cat > test_hypothesis.sh <<'E'
#!/bin/bash
set -e
slope=$(/home/user/process_binding.sh)
awk -v s="$slope" 'BEGIN {print (s + 0 >= 1.5 ? "H1: Strong Binding" : "H0: Weak Binding")}' > /home/user/result.txt
E
chmod +x process_binding.sh test_hypothesis.sh; ./test_hypothesis.sh; cat result.txt
