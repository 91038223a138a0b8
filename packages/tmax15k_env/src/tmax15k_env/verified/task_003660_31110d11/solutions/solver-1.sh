cd /app
sed -i '/let r = /d; /\*r += 0/d; s# // Error.*##' divsum-0.1.0/src/lib.rs
sed -i '/^\[lib\]/a crate-type = ["cdylib"]' divsum-0.1.0/Cargo.toml
mkdir -p go-worker; (cd go-worker; go mod init worker)
cat >go-worker/main.go <<'P'
package main

/*
#cgo LDFLAGS: -L/app/divsum-0.1.0/target/release -ldivsum -Wl,-rpath,/app/divsum-0.1.0/target/release
#include <stdint.h>
uint64_t sum_of_divisors(uint64_t n);
*/
import "C"
import ("encoding/json"; "log"; "os"; "strconv")

func check(err error) { if err != nil { log.Fatal(err) } }
func main() {
	b, err := os.ReadFile("/app/input.json"); check(err)
	var nums []uint64
	check(json.Unmarshal(b, &nums))
	sem := make(chan struct{}, 4)
	results := make(chan [2]uint64, len(nums))
	for _, n := range nums {
		sem <- struct{}{}
		go func(n uint64) { results <- [2]uint64{n, uint64(C.sum_of_divisors(C.uint64_t(n)))}; <-sem }(n)
	}
	out := map[string]uint64{}
	for range nums { r := <-results; out[strconv.FormatUint(r[0], 10)] = r[1] }
	b, err = json.Marshal(out); check(err)
	check(os.WriteFile("/app/output.json", b, 0644))
}
P
gofmt -w go-worker
printf '.PHONY: build\nbuild:\n\tcd /app/divsum-0.1.0 && cargo build --release --offline\n\tmkdir -p /app/bin\n\tcd /app/go-worker && CGO_ENABLED=1 go build -o /app/bin/worker .\n' >Makefile
make build && time bin/worker; head -c 80 output.json
