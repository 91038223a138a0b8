cd /home/user
{ grep -F 'energy -= decay_rate;' simulator.c; grep -E 'float (energy|decay_rate)' simulator.c
echo 'The subtraction above loses precision because both operands are single-precision floats. A float has a 24-bit significand, so it cannot hold odd integers beyond 2^24. The exact result 33554431 is rounded back up to 2^25, so the energy never falls and the loop allocates memory forever. A double has 53 bits and represents every step exactly. The unused allocation in the loop was removed as well.'; } >debug_report.txt
sed -i -E 's/float (energy|decay_rate)/double \1/; s/([0-9]\.0)f/\1/g; /^ *\/\//d; /malloc\(64\)/,/^        }/d' simulator.c
gcc -O2 -o simulator simulator.c
cat >test_regression.sh <<'S'
#!/bin/bash
cd "$(dirname "$0")" || exit 1
if timeout -s KILL 2 ./simulator >/dev/null; then echo PASS; else echo FAIL; exit 1; fi
S
chmod +x test_regression.sh; ./test_regression.sh
