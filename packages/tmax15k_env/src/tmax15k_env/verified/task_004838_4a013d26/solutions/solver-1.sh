cd /home/user
sed -i 's/-print0 |/-print0 | LC_ALL=C sort -z |/; /^# Buggy/d' process_binding.sh
cat > test_hypothesis.sh <<'E'
#!/bin/bash
slope=$(/home/user/process_binding.sh) || exit 1
awk -v s="$slope" 'BEGIN { print (s + 0 >= 1.5 ? "H1: Strong Binding" : "H0: Weak Binding") }' > /home/user/result.txt
E
chmod +x *.sh; ./test_hypothesis.sh; ./process_binding.sh; cat result.txt
