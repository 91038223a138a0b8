#!/bin/bash
set -e
cd /home/user
mkdir -p /home/user/dnastat; cd /home/user/dnastat
[ -f go.mod ] || go mod init dnastat
cat > analyzer.go <<'E'
package main

import (
	"fmt"
	"log"
	"math"
	"math/cmplx"
	"os"
	"path/filepath"
	"strings"
)

// fft is a radix-2 Cooley-Tukey transform.
func fft(x []complex128) []complex128 {
	n := len(x)
	if n == 1 {
		return x
	}
	even, odd := make([]complex128, n/2), make([]complex128, n/2)
	for i := range even {
		even[i], odd[i] = x[2*i], x[2*i+1]
	}
	even, odd = fft(even), fft(odd)
	out := make([]complex128, n)
	for k := range even {
		t := cmplx.Rect(1, -2*math.Pi*float64(k)/float64(n)) * odd[k]
		out[k], out[k+n/2] = even[k]+t, even[k]-t
	}
	return out
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: analyzer FILE")
	}
	data, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	code := map[rune]complex128{'A': 1, 'C': -1, 'G': 2, 'T': -2}
	var x []complex128
	for _, c := range strings.ToUpper(strings.TrimSpace(string(data))) {
		v, ok := code[c]
		if !ok {
			log.Fatalf("invalid base %q", c)
		}
		x = append(x, v)
	}
	if len(x) < 2 {
		log.Fatal("sequence too short")
	}
	for len(x)&(len(x)-1) != 0 {
		x = append(x, 0)
	}
	var power []float64
	var sum, peak, ss, z float64
	for _, c := range fft(x)[1:] {
		p := real(c)*real(c) + imag(c)*imag(c)
		power = append(power, p)
		sum += p
		peak = math.Max(peak, p)
	}
	n := float64(len(power))
	mean := sum / n
	for _, p := range power {
		ss += (p - mean) * (p - mean)
	}
	if ss > 0 {
		z = (peak - mean) / math.Sqrt(ss/n)
	}
	hypothesis := "Random"
	if z >= 3 {
		hypothesis = "Periodic"
	}
	fmt.Printf("File: %s, Z: %.2f, Hypothesis: %s\n", filepath.Base(os.Args[1]), z, hypothesis)
}
E
cat > run_analysis.sh <<'E'
#!/bin/bash
set -e
cd /home/user/dnastat
go build -o analyzer analyzer.go
for f in seq1.txt seq2.txt; do ./analyzer "/home/user/data/$f"; done > /home/user/dnastat/results.log
E
chmod +x run_analysis.sh; ./run_analysis.sh; cat results.log
