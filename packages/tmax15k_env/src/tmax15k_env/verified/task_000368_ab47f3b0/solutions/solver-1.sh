#!/bin/bash
set -e
cd /home/user
cat > /home/user/analyze.go <<'E'
package main

import (
	"encoding/csv"
	"encoding/json"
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

func round4(x float64) json.Number { return json.Number(strconv.FormatFloat(x, 'f', 4, 64)) }

func main() {
	f, err := os.Open("/home/user/sensor_data.csv")
	check(err)
	defer f.Close()
	r := csv.NewReader(f)
	r.FieldsPerRecord = -1
	rows, err := r.ReadAll()
	check(err)
	var ts, ps []float64
	var mt, mp, stt, spp, stp float64
	for _, row := range rows[1:] {
		if len(row) < 3 {
			continue
		}
		t, e1 := strconv.ParseFloat(strings.TrimSpace(row[1]), 64)
		p, e2 := strconv.ParseFloat(strings.TrimSpace(row[2]), 64)
		if e1 == nil && e2 == nil && t >= -50 && t <= 50 && p >= 900 && p <= 1100 {
			ts, ps = append(ts, t), append(ps, p)
			mt += t
			mp += p
		}
	}
	n := float64(len(ts))
	if n < 2 {
		log.Fatal("not enough valid rows")
	}
	mt, mp = mt/n, mp/n
	for i := range ts {
		dt, dp := ts[i]-mt, ps[i]-mp
		stt += dt * dt
		spp += dp * dp
		stp += dt * dp
	}
	h := 1.96 * math.Sqrt(stt/(n-1)) / math.Sqrt(n)
	out, err := json.MarshalIndent(map[string]interface{}{
		"valid_records": len(ts),
		"temp_mean":     round4(mt),
		"covariance":    round4(stp / (n - 1)),
		"correlation":   round4(stp / math.Sqrt(stt*spp)),
		"temp_ci_lower": round4(mt - h),
		"temp_ci_upper": round4(mt + h),
	}, "", "  ")
	check(err)
	check(os.WriteFile("/home/user/analysis_results.json", append(out, '\n'), 0644))
}
E
go run /home/user/analyze.go; cat analysis_results.json
