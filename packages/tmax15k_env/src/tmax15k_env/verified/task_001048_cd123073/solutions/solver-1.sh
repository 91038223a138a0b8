#!/bin/bash
set -e
cd /home/user
sed -i 's/int val = atoi(val_str)/long long val = strtoll(val_str, NULL, 10)/; s/"%d,%d\\n"/"%d,%lld\\n"/' etl.c
gcc -O2 -Wall etl.c -o etl_fixed
./etl_fixed
cat data_clean.csv
