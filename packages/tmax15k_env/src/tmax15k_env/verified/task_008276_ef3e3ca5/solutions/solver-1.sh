cd /home/user
go mod init etl
cat > etl_pipeline.go <<'E'
package main

import (
	"encoding/json"
	"log"
	"os"
	"path/filepath"
)

type record struct {
	Prior      *float64 `json:"prior"`
	Likelihood *float64 `json:"likelihood"`
	Class      *float64 `json:"actual_class"`
}

func unit(p *float64) bool { return p != nil && *p >= 0 && *p <= 1 }

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	files, err := filepath.Glob("/home/user/raw_data/*.json")
	check(err)
	valid, invalid, sum := 0, 0, 0.0
	for _, f := range files {
		data, err := os.ReadFile(f)
		check(err)
		var records []record
		check(json.Unmarshal(data, &records))
		for _, r := range records {
			if !unit(r.Prior) || !unit(r.Likelihood) || r.Class == nil || (*r.Class != 0 && *r.Class != 1) {
				invalid++
				continue
			}
			valid++
			p, l := *r.Prior, *r.Likelihood
			if *r.Class == 1 {
				sum += p * l
			} else {
				sum += (1 - p) * (1 - l)
			}
		}
	}
	if valid > 0 {
		sum /= float64(valid)
	}
	out, err := json.MarshalIndent(map[string]interface{}{"valid_count": valid, "invalid_count": invalid, "average_joint_prob": sum}, "", "  ")
	check(err)
	check(os.WriteFile("/home/user/summary.json", out, 0644))
}
E
go build -o etl etl_pipeline.go && ./etl; cat summary.json
