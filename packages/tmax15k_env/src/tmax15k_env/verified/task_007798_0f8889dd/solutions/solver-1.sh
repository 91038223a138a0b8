#!/bin/bash
set -e
cat > /home/user/fuzz.sh <<'EOF'
#!/bin/bash
tmp=$(mktemp)
while IFS= read -r word; do
    printf '%s\n' "$word" > "$tmp"
    timeout 2s /home/user/process_data.sh "$tmp" >/dev/null </dev/null
    if [ $? -eq 124 ]; then printf '%s\n' "$word"; fi
done < /home/user/words.txt
rm -f "$tmp"
EOF
chmod +x /home/user/fuzz.sh
/home/user/fuzz.sh > /home/user/failing_input.txt
strace -f -e trace=file -o /tmp/hang.trace timeout 2s /home/user/process_data.sh /home/user/failing_input.txt || true
# The path that is polled over and over without ever being found
grep ENOENT /tmp/hang.trace | grep -v ld.so.preload | cut -d'"' -f2 | sort | uniq -c | sort -rn | awk 'NR == 1 { print $2 }' > /home/user/missing_file.txt
python3 - <<'EOF'
p = "/home/user/process_data.sh"
s = open(p).read()
a, b = s.index("        # Buggy infinite loop"), s.index("    fi\n    echo")
open(p, "w").write(s[:a] + '''        if [ ! -e "/tmp/worker.sock" ]; then
            echo "Error: worker missing"
            continue
        fi
''' + s[b:])
EOF
timeout 5s /home/user/process_data.sh /home/user/words.txt
