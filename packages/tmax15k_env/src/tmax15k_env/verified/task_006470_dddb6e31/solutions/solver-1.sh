#!/bin/bash
set -e
V=/home/user/pr_review/src/vm.py
sed -i -e 's/^# BUG: Missing ABI definitions/# ABI: double execute_magic(double)/' \
  -e 's/^# lib\.execute_magic/lib.execute_magic/' \
  -e 's/# BUG: Broken constraint logic.*/# The argument must be positive and even/' \
  -e 's/if args\[0\] > 0 and args\[0\] % 2 == 0:/if args[0] <= 0 or args[0] % 2 != 0:/' $V
python3 $V /home/user/pr_review/tests/test_payload.json
