cd /app; mkdir -p go-worker
cat >divsum-0.1.0/src/lib.rs <<'E'
#[no_mangle]
pub extern "C" fn sum_of_divisors(n: u64) -> u64 {
    let (mut total, mut d) = (0u64, 1u64);
    while d <= n / d {
        if n % d == 0 {
            total += d;
            if d != n / d { total += n / d; }
        }
        d += 1;
    }
    total
}
E
sed -i '/^\[lib\]/a crate-type = ["cdylib"]' divsum-0.1.0/Cargo.toml
(cd go-worker; go mod init go-worker)
cat >go-worker/main.go <<'E'
package main

/*
#cgo LDFLAGS: -L/app/divsum-0.1.0/target/release -ldivsum -Wl,-rpath,/app/divsum-0.1.0/target/release
#include <stdint.h>
uint64_t sum_of_divisors(uint64_t n);
*/
import "C"
import ("encoding/json"; "log"; "os"; "strconv")

func check(e error) { if e != nil { log.Fatal(e) } }
func main() {
	b, e := os.ReadFile("/app/input.json"); check(e)
	var nums []uint64
	check(json.Unmarshal(b, &nums))
	sem := make(chan struct{}, 4)
	res := make(chan [2]uint64, len(nums))
	for _, n := range nums {
		sem <- struct{}{}
		go func(n uint64) { res <- [2]uint64{n, uint64(C.sum_of_divisors(C.uint64_t(n)))}; <-sem }(n)
	}
	out := map[string]uint64{}
	for range nums { r := <-res; out[strconv.FormatUint(r[0], 10)] = r[1] }
	b, e = json.Marshal(out); check(e)
	check(os.WriteFile("/app/output.json", b, 0644))
}
E
gofmt -w go-worker/main.go
printf '.PHONY: build\nbuild:\n\tcd /app/divsum-0.1.0 && cargo build --release --offline\n\tmkdir -p /app/bin\n\tcd /app/go-worker && CGO_ENABLED=1 go build -o /app/bin/worker .\n' >Makefile
make -s build && bin/worker; head -c 80 output.json
