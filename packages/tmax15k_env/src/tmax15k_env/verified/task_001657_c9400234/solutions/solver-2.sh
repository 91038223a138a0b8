#!/bin/bash
set -e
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

// SCALING_FACTOR is the number of frames in /app/traffic_cam.mp4.
const SCALING_FACTOR = @FRAMES@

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
	enc := json.NewEncoder(os.Stdout)
	seen := map[string]bool{}
	for {
		line, err := reader.ReadBytes('\n')
		if len(line) > 0 {
			var rec input
			if json.Unmarshal(line, &rec) != nil || rec.Id == nil {
				fmt.Fprintln(os.Stderr, "invalid record")
			} else if !seen[*rec.Id] {
				seen[*rec.Id] = true
				if e := enc.Encode(output{*rec.Id, rec.Value * SCALING_FACTOR, rec.Value}); e != nil {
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
HOME=${HOME:-/root} go build -o /home/user/cleaner /home/user/etl_cleaner.go
