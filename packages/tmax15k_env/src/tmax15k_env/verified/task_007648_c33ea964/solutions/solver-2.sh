cd /home/user/loc_pipeline
# There is no network, so the copy of x/text that ships with Go is used.
mkdir -p xtext/unicode
V=$(go env GOROOT)/src/vendor/golang.org/x/text
cp -rL $V/transform xtext/; cp -rL $V/unicode/norm xtext/unicode/
printf 'module golang.org/x/text\n\ngo 1.19\n' > xtext/go.mod
printf 'module loc_pipeline\n\ngo 1.19\n\nrequire golang.org/x/text v0.3.8\n\nreplace golang.org/x/text => ./xtext\n' > go.mod
cat > process.go <<'E'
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
	for row, err := r.Read(); err != io.EOF; row, err = r.Read() {
		check(err)
		for i, f := range row {
			row[i] = norm.NFC.String(strings.ToValidUTF8(strings.ReplaceAll(f, "\r\n", "\n"), "\uFFFD"))
		}
		if key := sha256.Sum256([]byte(row[1] + "|" + row[2])); !seen[key] {
			seen[key] = true
			check(w.Write(row))
		}
	}
	w.Flush()
	check(w.Error())
	check(out.Close())
}
E
printf '#!/bin/bash\nset -e\nmkdir -p /home/user/output\ncd /home/user/loc_pipeline\ngo mod download\ngo build -o process .\n./process\n' > ../run.sh; chmod +x ../run.sh; ../run.sh; cat ../output/*
