#!/bin/bash
set -e
export HOME=${HOME:-/root}
cd /home/user/metric-calc
# Bisect in a scratch clone so that the working tree is not disturbed.
tmp=$(mktemp -d)
git clone -q /home/user/metric-calc "$tmp/repo"
(
  cd "$tmp/repo"
  git bisect start master v1.0
  git bisect run sh -c 'go build -o /dev/null . || exit 125; go test ./...'
  git rev-parse refs/bisect/bad > /home/user/bad_commit.sha
)
rm -rf "$tmp"
sed -i -e '/\/\/ BUG: Ignoring/d' -e '/\/\/ COMPILER ERROR/d' \
  -e 's|float64(success) / float64(total)|float64(success-failed) / float64(total)|' \
  -e 's|\\n" CalcHealth|\\n", CalcHealth|' main.go
go test ./...
go build -o /home/user/metric-calc/calc .
/home/user/metric-calc/calc
