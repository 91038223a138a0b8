#!/bin/bash
set -e
cd /home/user
sed -i 's/int val = atoi(val_str)/long long val = strtoll(val_str, NULL, 10)/; s/%d,%d/%d,%lld/' /home/user/etl.c
gcc -O2 -Wall -o /home/user/etl_fixed /home/user/etl.c
/home/user/etl_fixed
