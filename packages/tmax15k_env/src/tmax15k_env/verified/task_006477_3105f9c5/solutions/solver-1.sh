cd /home/user
cat > simulate_heat.go <<'E'
package main

import (
	"encoding/json"
	"log"
	"os"
)

func main() {
	const nx, nt = 11, 11
	const dx, dt, alpha, left, right = 0.1, 0.5, 0.01, 0.0, 100.0
	r := alpha * dt / (dx * dx)
	u := make([][]float64, nt)
	for n := range u {
		u[n] = make([]float64, nx)
		u[n][0], u[n][nx-1] = left, right
	}
	for n := 1; n < nt; n++ {
		// The Thomas algorithm sweeps forward and then substitutes back.
		c, d := make([]float64, nx), make([]float64, nx)
		d[0] = left
		for i := 1; i < nx-1; i++ {
			m := 1 + 2*r + r*c[i-1]
			c[i] = -r / m
			d[i] = (u[n-1][i] + r*d[i-1]) / m
		}
		for i := nx - 2; i > 0; i-- {
			u[n][i] = d[i] - c[i]*u[n][i+1]
		}
	}
	b, err := json.Marshal(u)
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile("/home/user/heat_results.json", b, 0644); err != nil {
		log.Fatal(err)
	}
}
E
go build -o simulate_heat simulate_heat.go && ./simulate_heat; head -c 300 heat_results.json
