#!/bin/bash
set -e
cd /home/user/ticket_7384_repo
commit=$(git log --reverse --format=%H -S'float guess' v1.0..HEAD -- solver.c | head -1)
sed -i 's/^LDFLAGS=$/LDFLAGS=-lm/' Makefile
sed -i 's/float guess/double guess/; s/i <= n/i < n/' solver.c
make all test
cat > /home/user/resolution.json <<E
{
  "linker_fix_file": "Makefile",
  "precision_bug_commit": "$commit",
  "test_status": "pass"
}
E
cat /home/user/resolution.json
