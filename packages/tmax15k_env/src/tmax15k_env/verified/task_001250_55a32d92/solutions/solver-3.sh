cd /app/math-service
sed -i 's#cmd/math-service/main.go#.#' Makefile
cat >processor.go <<'S'
package main

// Process returns the prime factors of n. Results are not cached, because an
// unbounded cache grows with every distinct request.
func Process(n int) []int {
	factors := []int{}
	for p, step := 2, 1; p <= n/p; p, step = p+step, 2 {
		for n%p == 0 {
			factors = append(factors, p)
			n /= p
		}
	}
	if n > 1 {
		factors = append(factors, n)
	}
	return factors
}
S
make && cp bin/math-service /home/user/math-service-fixed
