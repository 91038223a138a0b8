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
)

// These values are read from /app/config.png.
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
	var all, xs []float64
	for _, r := range rows[1:] {
		if v, err := strconv.ParseFloat(r[1], 64); err == nil && !math.IsNaN(v) {
			all = append(all, v)
		}
	}
	sort.Float64s(all)
	median := (all[len(all)/2] + all[(len(all)-1)/2]) / 2
	for len(all) < len(rows)-1 {
		all = append(all, median)
	}
	sum, ss := 0.0, 0.0
	for _, v := range all {
		if v >= 0 && v <= 100 {
			xs = append(xs, v)
			sum += v
		}
	}
	n := float64(len(xs))
	for _, v := range xs {
		ss += (v - sum/n) * (v - sum/n)
	}
	s2 := ss / (n - 1)
	pv := 1 / (1/priorVar + n/s2)
	serve("/stats", map[string]interface{}{"clean_count": len(xs), "sample_variance": s2})
	serve("/posterior", map[string]interface{}{"posterior_mean": pv * (priorMean/priorVar + sum/s2), "posterior_variance": pv})
	log.Fatal(http.ListenAndServe("0.0.0.0:"+port, nil))
}
E
go build -o server server.go
nohup ./server >/dev/null 2>&1 &
for i in $(seq 50); do (: </dev/tcp/127.0.0.1/8123) 2>/dev/null && break; sleep 0.1; done
