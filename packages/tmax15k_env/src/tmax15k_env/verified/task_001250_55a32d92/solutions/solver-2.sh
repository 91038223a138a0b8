cd /app/math-service
sed -i 's|cmd/math-service/main.go|.|' Makefile
sed -i -e 's/^import "fmt"/import (\n"fmt"\n"sync"\n)\n\n\/\/ The cache is bounded so that memory cannot grow with the number of requests.\nconst maxCacheEntries = 1024\n\nvar mu sync.Mutex/' -e 's/if val, ok := cache\[key\]; ok {/mu.Lock()\nval, ok := cache[key]\nmu.Unlock()\nif ok {/' -e 's/cache\[key\] = factors/mu.Lock()\ndefer mu.Unlock()\nif len(cache) >= maxCacheEntries {\ncache = make(map[string][]int)\n}\n&/' processor.go
gofmt -w processor.go; make && cp bin/math-service /home/user/math-service-fixed
