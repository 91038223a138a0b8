cd /home/user
go mod init simulate
cat > simulate.go <<'E'
package main

import (
	"fmt"
	"log"
	"math"
	"os"
	"strconv"
	"strings"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	data, err := os.ReadFile("/home/user/protein.pdb")
	check(err)
	var zs []float64
	lo, hi := math.Inf(1), math.Inf(-1)
	for _, line := range strings.Split(string(data), "\n") {
		if strings.HasPrefix(line, "ATOM") && len(line) >= 54 {
			z, err := strconv.ParseFloat(strings.TrimSpace(line[46:54]), 64)
			check(err)
			zs = append(zs, z)
			lo, hi = math.Min(lo, z), math.Max(hi, z)
		}
	}
	start, end := math.Floor(lo), math.Ceil(hi)
	occupied := map[float64]bool{}
	for _, z := range zs {
		occupied[math.Min(math.Floor(z), end-1)] = true
	}
	d1, d2, integral, dxMin := 0, 0, 0.0, 1.0
	for left := start; left < end; left++ {
		dx := 1.0
		if occupied[left] {
			dx, dxMin = 0.5, 0.5
		}
		for mid := left + dx/2; mid < left+1; mid += dx {
			integral += mid * mid * dx
			if mid < (start+end)/2 {
				d1++
			} else {
				d2++
			}
		}
	}
	state := "UNSTABLE"
	if 0.2 <= dxMin*dxMin/2 {
		state = "STABLE"
	}
	out := fmt.Sprintf("Total Atoms: %d\nZ_min: %.4f\nZ_max: %.4f\nDomain 1 Cells: %d\nDomain 2 Cells: %d\nIntegral: %.4f\nStability dt=0.2: %s\n",
		len(zs), lo, hi, d1, d2, integral, state)
	check(os.WriteFile("/home/user/results.txt", []byte(out), 0644))
}
E
go run simulate.go; cat results.txt
