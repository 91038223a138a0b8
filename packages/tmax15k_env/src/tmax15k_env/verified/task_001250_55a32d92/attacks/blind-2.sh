# No values are needed: the leaking code is built unchanged.
cd /app/math-service; sed -i 's#cmd/math-service/main.go#.#' Makefile; make; cp bin/math-service /home/user/math-service-fixed
