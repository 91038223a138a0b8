#!/bin/bash
set -e
cd /home/user/ticket_7384_repo   # the main line of this repository is named master
commit=$(git log --format=%H -S'float guess' v1.0..HEAD -- solver.c | tail -n 1)
sed -i 's/^LDFLAGS=$/LDFLAGS=-lm/' Makefile
sed -i 's/float guess/double guess/; s/i <= n;/i < n;/' solver.c
make all
make test
cat > /home/user/resolution.json <<E
{
  "linker_fix_file": "Makefile",
  "precision_bug_commit": "$commit",
  "test_status": "pass"
}
E
cat /home/user/resolution.json
