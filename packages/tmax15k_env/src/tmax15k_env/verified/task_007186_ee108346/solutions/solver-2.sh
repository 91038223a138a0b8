cd /home/user
cat > clean.sh <<'E'
#!/bin/bash
awk -F, 'NR == 1 || ($3 > 0 && $4 >= 0)' /home/user/campaign_data.csv > /home/user/cleaned_data.csv
E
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

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	f, err := os.Open("/home/user/cleaned_data.csv")
	check(err)
	rows, err := csv.NewReader(f).ReadAll()
	check(err)
	n, k := map[string]float64{}, map[string]float64{}
	for _, r := range rows[1:] {
		v, err := strconv.ParseFloat(r[2], 64)
		check(err)
		c, err := strconv.ParseFloat(r[3], 64)
		check(err)
		n[r[1]] += v
		k[r[1]] += c
	}
	var parts []string
	for _, v := range []string{"A", "B"} {
		a, b := 1+k[v], 1+n[v]-k[v]
		m, s := a/(a+b), a*b/((a+b)*(a+b)*(a+b+1))
		d := 1.96 * math.Sqrt(s)
		parts = append(parts, fmt.Sprintf("  %q: {\n    \"mean\": %.4f,\n    \"variance\": %.4f,\n    \"ci_lower\": %.4f,\n    \"ci_upper\": %.4f\n  }", v, m, s, m-d, m+d))
	}
	check(os.WriteFile("/home/user/results.json", []byte("{\n"+strings.Join(parts, ",\n")+"\n}\n"), 0644))
}
E
chmod +x clean.sh; ./clean.sh; go build -o analyze analyze.go && ./analyze; cat results.json
