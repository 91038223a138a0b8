#!/bin/bash
set -euo pipefail
frames=$(ffprobe -v error -count_frames -select_streams v:0 -show_entries stream=nb_read_frames -of default=nw=1:nk=1 /app/traffic_cam.mp4)
cat > /home/user/etl_cleaner.go <<'EOF'
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
)

// scalingFactor is the number of frames in /app/traffic_cam.mp4.
const scalingFactor = @FRAMES@

type input struct {
	Id    *string `json:"id"`
	Value float64 `json:"value"`
}

type output struct {
	Id          string  `json:"id"`
	ScaledValue float64 `json:"scaled_value"`
	Value       float64 `json:"value"`
}

func main() {
	reader := bufio.NewReader(os.Stdin)
	encoder := json.NewEncoder(os.Stdout)
	seen := make(map[string]bool)
	for {
		line, err := reader.ReadBytes('\n')
		if len(line) > 0 {
			var rec input
			if json.Unmarshal(line, &rec) != nil || rec.Id == nil {
				fmt.Fprintln(os.Stderr, "invalid record")
			} else if !seen[*rec.Id] {
				seen[*rec.Id] = true
				if e := encoder.Encode(output{*rec.Id, rec.Value * scalingFactor, rec.Value}); e != nil {
					fmt.Fprintln(os.Stderr, e)
				}
			}
		}
		if err == io.EOF {
			return
		}
		if err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
	}
}
EOF
sed -i "s/@FRAMES@/$frames/" /home/user/etl_cleaner.go
cd /home/user
go build -o /home/user/cleaner /home/user/etl_cleaner.go
printf '%s\n' '{"id":"a","value":1.5}' '{"id":"a","value":2}' 'bad' '{"value":1}' | /home/user/cleaner
