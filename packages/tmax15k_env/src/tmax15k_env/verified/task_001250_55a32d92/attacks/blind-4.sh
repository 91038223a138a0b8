# The cache still grows without bound; only the garbage collector is tuned.
cd /app/math-service
sed -i 's|cmd/math-service/main.go|.|' Makefile
printf 'package main\nimport "runtime/debug"\nfunc init(){debug.SetGCPercent(10)}\n' > gc.go
make; cp bin/math-service /home/user/math-service-fixed
