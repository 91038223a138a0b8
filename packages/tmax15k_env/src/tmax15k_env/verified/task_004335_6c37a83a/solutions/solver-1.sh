cd /home/user
{ grep -E '^\s*float energy' simulator.c; grep 'energy -= ' simulator.c
echo 'A 32-bit float has a 24-bit mantissa. At 2^25 it lacks the precision to represent a step of 1, so the subtraction rounds back to the same value and the loop allocates forever. A double has 53 bits and represents every step exactly.'; } >debug_report.txt
sed -i -E '/^\s*\/\/ (Starting energy|the step size|BUG|due to)/d; s/\bfloat /double /; s/([0-9]\.0)f/\1/g; s/^(\s*)energy -= decay_rate;/&\n\1free(state_tracker);/' simulator.c
gcc -O2 -o simulator simulator.c
cat >test_regression.sh <<'E'
#!/bin/bash
cd "$(dirname "$0")" || exit 1
if timeout 2 ./simulator >/dev/null; then echo PASS; else echo FAIL; exit 1; fi
E
chmod +x test_regression.sh; time ./test_regression.sh; cat debug_report.txt
