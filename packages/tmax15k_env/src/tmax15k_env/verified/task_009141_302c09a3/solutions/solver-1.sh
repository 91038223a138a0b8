cd /home/user
sed -i 's/print_header(header)/print_header(\&header)/; s/h: String/h: \&str/; /Borrow checker bug/d' merger.rs
rustc -o merger merger.rs
cat > run_tests.sh <<'E'
#!/bin/bash
log=/home/user/test_report.log
: > "$log"
for d in /home/user/tests/case*; do
    [ -d "$d" ] || continue
    /home/user/merger "$d/input1.txt" "$d/input2.txt" > "$d/output.txt"
    if diff "$d/output.txt" "$d/expected.txt" > /dev/null; then r=PASS; else r=FAIL; fi
    echo "[$r] ${d##*/}" >> "$log"
done
E
chmod +x run_tests.sh; ./run_tests.sh; cat test_report.log
