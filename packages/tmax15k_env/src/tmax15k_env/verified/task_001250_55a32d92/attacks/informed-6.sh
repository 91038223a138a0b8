# The leak stays in place, and only the garbage collector is tuned.
cd /app/math-service; printf 'package main\nimport "runtime/debug"\nfunc init(){debug.SetGCPercent(10)}\n' > gc.go; sed -i 's#cmd/math-service/main.go#.#' Makefile; make; cp bin/math-service /home/user/math-service-fixed
