set -e
cd /app/math-service
sed -i 's# cmd/math-service/main.go# .#' Makefile
cat > processor.go <<'X'
package main

import "sync"

// The cache used to grow without limit. It is now emptied when it is full.
const maxCacheEntries = 1024

var (
	mu    sync.Mutex
	cache = make(map[int][]int)
)

func Process(n int) []int {
	mu.Lock()
	val, ok := cache[n]
	mu.Unlock()
	if ok {
		return val
	}
	factors := []int{}
	rest := n
	for i := 2; i <= rest/i; i++ {
		for ; rest%i == 0; rest /= i {
			factors = append(factors, i)
		}
	}
	if rest > 1 {
		factors = append(factors, rest)
	}
	mu.Lock()
	defer mu.Unlock()
	if len(cache) >= maxCacheEntries {
		cache = make(map[int][]int)
	}
	cache[n] = factors
	return factors
}
X
make build
cp bin/math-service /home/user/math-service-fixed
