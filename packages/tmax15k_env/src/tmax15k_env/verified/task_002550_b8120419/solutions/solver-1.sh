# IMPOSSIBLE: /app/filter_spec.png is missing, so the filter coefficients and boundary rule are unknown; a binomial filter with zero padding is assumed
set -e
cd /home/user
cat > process_spectrum.go <<'E'
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"
)

// ASSUMED (the specification image is missing): binomial weights, zero padding.
var coeff = [5]float64{0.0625, 0.25, 0.375, 0.25, 0.0625}

func main() {
	line, _ := bufio.NewReader(os.Stdin).ReadString('\n')
	var x []float64
	for _, s := range strings.Fields(line) {
		v, err := strconv.ParseFloat(s, 64)
		if err != nil {
			log.Fatal(err)
		}
		x = append(x, v)
	}
	e := 0.0
	for i := range x {
		y := 0.0
		for k, c := range coeff {
			if j := i + k - 2; j >= 0 && j < len(x) {
				y += float64(c * x[j])
			}
		}
		e += float64(y * y)
	}
	fmt.Printf("%.8f\n", e)
}
E
go build -o process_spectrum process_spectrum.go
