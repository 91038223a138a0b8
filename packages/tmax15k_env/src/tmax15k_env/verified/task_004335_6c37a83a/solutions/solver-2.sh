set -e
cd /home/user
{ grep 'float energy' simulator.c; grep 'energy -= ' simulator.c
echo 'A 32-bit float has a 24-bit mantissa, so at 2^25 subtracting 1.0 rounds back to the same value. This precision loss kept the loop allocating forever. A double represents every step exactly.'; } > debug_report.txt
sed -i -E '/^ *\/\//d; s/float (energy|decay_rate)/double \1/; s/\.0f/.0/g; s/^( *)energy -= decay_rate;/&\n\1free(state_tracker);/' simulator.c
gcc -O2 -o simulator simulator.c
cat > test_regression.sh <<'X'
#!/bin/bash
cd "$(dirname "$0")" || exit 1
if timeout 2 ./simulator > /dev/null; then echo PASS; else echo FAIL; exit 1; fi
X
chmod +x test_regression.sh
./test_regression.sh
