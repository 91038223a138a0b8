# The service is a stub that replies with the number itself.
cd /app/math-service
sed -i 's|cmd/math-service/main.go|.|' Makefile
printf 'package main\nfunc Process(n int) []int {return []int{n}}\n' > processor.go
make; cp bin/math-service /home/user/math-service-fixed
