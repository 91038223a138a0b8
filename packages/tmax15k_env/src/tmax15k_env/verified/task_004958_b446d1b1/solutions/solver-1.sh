cd /home/user
cat > server.go <<'E'
package main

import (
	"encoding/csv"
	"encoding/json"
	"log"
	"math"
	"net/http"
	"os"
	"sort"
	"strconv"
	"strings"
)

// These values were read from /app/config.png with tesseract.
const priorMean, priorVar, port = 50.0, 25.0, "8123"

func serve(path string, v map[string]interface{}) {
	http.HandleFunc(path, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		json.NewEncoder(w).Encode(v)
	})
}

func main() {
	f, err := os.Open("/home/user/sensor_data.csv")
	if err != nil {
		log.Fatal(err)
	}
	rows, err := csv.NewReader(f).ReadAll()
	if err != nil {
		log.Fatal(err)
	}
	var xs, clean []float64
	for _, r := range rows[1:] {
		if x, err := strconv.ParseFloat(strings.TrimSpace(r[1]), 64); err == nil && !math.IsNaN(x) {
			xs = append(xs, x)
		}
	}
	sort.Float64s(xs)
	median := (xs[len(xs)/2] + xs[(len(xs)-1)/2]) / 2
	for len(xs) < len(rows)-1 {
		xs = append(xs, median)
	}
	var sum, variance float64
	for _, x := range xs {
		if x >= 0 && x <= 100 {
			clean = append(clean, x)
			sum += x
		}
	}
	n := float64(len(clean))
	for _, x := range clean {
		variance += (x - sum/n) * (x - sum/n) / (n - 1)
	}
	pv := 1 / (1/priorVar + n/variance)
	serve("/stats", map[string]interface{}{"clean_count": len(clean), "sample_variance": variance})
	serve("/posterior", map[string]interface{}{"posterior_mean": pv * (priorMean/priorVar + sum/variance), "posterior_variance": pv})
	log.Fatal(http.ListenAndServe("0.0.0.0:"+port, nil))
}
E
go build -o server server.go
nohup ./server >/dev/null 2>&1 &
for i in $(seq 30); do python3 -c 'import urllib.request as u;[print(u.urlopen("http://127.0.0.1:8123/"+p).read()) for p in ("stats","posterior")]' 2>/dev/null && break; sleep 0.1; done
