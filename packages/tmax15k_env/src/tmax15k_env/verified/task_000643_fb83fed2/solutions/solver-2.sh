#!/bin/bash
set -e
cd /home/user/stats
sed -i.bak 's|go test|STATS_ENV=test go test|' Makefile
sed -i.bak -e '/BUG: Incorrect/d' -e 's|(x - stddev) / mean|(x - mean) / stddev|' stats.go
make test
printf 'ALL TESTS PASSED' > /home/user/success.txt
