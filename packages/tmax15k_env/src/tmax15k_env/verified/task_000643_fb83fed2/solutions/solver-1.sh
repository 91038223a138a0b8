#!/bin/bash
set -e
cd /home/user/stats
sed -i 's|^\tgo test|\tSTATS_ENV=test go test|' Makefile
sed -i '/BUG: Incorrect formula/d; s|z := (x - stddev) / mean|z := (x - mean) / stddev|' stats.go
make test
printf 'ALL TESTS PASSED' > /home/user/success.txt
