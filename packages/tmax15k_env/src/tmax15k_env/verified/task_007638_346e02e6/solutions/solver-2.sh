cd /home/user/processor
# There is no network, so the copy of x/text that ships with Go is used.
mkdir -p xtext/unicode
V=$(go env GOROOT)/src/vendor/golang.org/x/text
cp -rL $V/transform xtext/; cp -rL $V/unicode/norm xtext/unicode/
printf 'module golang.org/x/text\n\ngo 1.19\n' > xtext/go.mod
printf 'module processor\n\ngo 1.19\n\nrequire golang.org/x/text v0.3.8\n\nreplace golang.org/x/text => ./xtext\n' > go.mod
cat > process.go <<'E'
package main

import (
	"encoding/csv"
	"log"
	"os"
	"text/template"

	"golang.org/x/text/unicode/norm"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func anomalous(s string) bool {
	prev, run := rune(-1), 0
	for _, r := range s {
		if r != prev {
			prev, run = r, 0
		}
		if run++; run >= 10 {
			return true
		}
	}
	return false
}

func main() {
	in, err := os.Open("/home/user/reviews.csv")
	check(err)
	defer in.Close()
	rows, err := csv.NewReader(in).ReadAll()
	check(err)
	var st struct{ Total, CleanCount, AnomalyCount, DuplicateCount int }
	clean := [][]string{rows[0]}
	seen := map[[2]string]bool{}
	for _, r := range rows[1:] {
		st.Total++
		r[3] = norm.NFC.String(r[3])
		key := [2]string{r[1], r[3]}
		switch {
		case seen[key]:
			st.DuplicateCount++
		case anomalous(r[3]):
			st.AnomalyCount++
		default:
			st.CleanCount++
			clean = append(clean, r)
		}
		seen[key] = true
	}
	out, err := os.Create("/home/user/cleaned_reviews.csv")
	check(err)
	check(csv.NewWriter(out).WriteAll(clean))
	check(out.Close())
	t, err := template.ParseFiles("/home/user/report.tmpl")
	check(err)
	rep, err := os.Create("/home/user/report.md")
	check(err)
	check(t.Execute(rep, st))
	check(rep.Close())
}
E
cp process.go ../process.go
go build -o process . && ./process; cat ../report.md ../cleaned_reviews.csv
