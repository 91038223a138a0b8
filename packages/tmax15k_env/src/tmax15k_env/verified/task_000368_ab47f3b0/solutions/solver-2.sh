#!/bin/bash
set -e
cd /home/user
cat > analyze.go <<'E'
package main

import (
	"encoding/csv"
	"fmt"
	"log"
	"math"
	"os"
	"strconv"
	"strings"
)

func main() {
	f, err := os.Open("/home/user/sensor_data.csv")
	if err != nil {
		log.Fatal(err)
	}
	defer f.Close()
	r := csv.NewReader(f)
	r.FieldsPerRecord = -1
	rows, err := r.ReadAll()
	if err != nil {
		log.Fatal(err)
	}
	var ts, ps []float64
	var mt, mp float64
	for _, row := range rows {
		if len(row) < 3 {
			continue
		}
		t, e1 := strconv.ParseFloat(strings.TrimSpace(row[1]), 64)
		p, e2 := strconv.ParseFloat(strings.TrimSpace(row[2]), 64)
		// Written positively so that NaN is rejected too.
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
	mt /= n
	mp /= n
	var stt, spp, stp float64
	for i := range ts {
		a, b := ts[i]-mt, ps[i]-mp
		stt += a * a
		spp += b * b
		stp += a * b
	}
	m := 1.96 * math.Sqrt(stt/(n-1)) / math.Sqrt(n)
	out := fmt.Sprintf(`{
  "valid_records": %d,
  "temp_mean": %.4f,
  "covariance": %.4f,
  "correlation": %.4f,
  "temp_ci_lower": %.4f,
  "temp_ci_upper": %.4f
}
`, len(ts), mt, stp/(n-1), stp/math.Sqrt(stt*spp), mt-m, mt+m)
	if err := os.WriteFile("/home/user/analysis_results.json", []byte(out), 0644); err != nil {
		log.Fatal(err)
	}
}
E
go run analyze.go; cat analysis_results.json
