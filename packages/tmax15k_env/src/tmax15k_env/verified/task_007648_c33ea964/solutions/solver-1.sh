cd /home/user/loc_pipeline
# There is no network, so the copy of x/text that ships with Go is used as a local module.
X="$(go env GOROOT)/src/vendor/golang.org/x/text"
mkdir -p xtext/unicode
cp -rL "$X/transform" "$X/LICENSE" xtext/
cp -rL "$X/unicode/norm" xtext/unicode/
printf 'module golang.org/x/text\n\ngo 1.19\n' > xtext/go.mod
printf 'module loc_pipeline\n\ngo 1.19\n\nrequire golang.org/x/text v0.0.0\n\nreplace golang.org/x/text => ./xtext\n' > go.mod
cat > process.go <<'EOF'
package main

import (
	"crypto/sha256"
	"encoding/csv"
	"io"
	"log"
	"os"
	"strings"

	"golang.org/x/text/unicode/norm"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	in, err := os.Open("/home/user/input/raw_translations.csv")
	check(err)
	defer in.Close()
	out, err := os.Create("/home/user/output/clean_translations.csv")
	check(err)
	r, w := csv.NewReader(in), csv.NewWriter(out)
	r.FieldsPerRecord = 4
	seen := map[[32]byte]bool{}
	for header := true; ; header = false {
		rec, err := r.Read()
		if err == io.EOF {
			break
		}
		check(err)
		for i, f := range rec {
			rec[i] = norm.NFC.String(strings.ToValidUTF8(strings.ReplaceAll(f, "\r\n", "\n"), "\uFFFD"))
		}
		if !header {
			key := sha256.Sum256([]byte(rec[1] + "|" + rec[2]))
			if seen[key] {
				continue
			}
			seen[key] = true
		}
		check(w.Write(rec))
	}
	w.Flush()
	check(w.Error())
	check(out.Close())
}
EOF
cat > ../run.sh <<'EOF'
#!/bin/bash
set -e
cd /home/user/loc_pipeline
mkdir -p /home/user/output
go mod download
go build -o process .
./process
EOF
chmod +x ../run.sh; ../run.sh; cat ../output/*
