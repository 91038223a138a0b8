cd /home/user
go mod init analyzer
cat > analyzer.go <<'E'
package main

import (
	"encoding/json"
	"log"
	"os"
	"os/exec"
)

const query = `SELECT r.id AS researcher_id, r.full_name,
  COUNT(DISTINCT a.publication_id) AS total_publications,
  COUNT(c.target_pub_id) AS total_citations
FROM researchers r
LEFT JOIN (SELECT DISTINCT researcher_id, publication_id FROM authorship) a ON a.researcher_id = r.id
LEFT JOIN references_tbl c ON c.target_pub_id = a.publication_id AND c.source_pub_id <> c.target_pub_id
GROUP BY r.id ORDER BY total_citations DESC, r.full_name ASC LIMIT 5 OFFSET 0`

type row struct {
	ID           int    `json:"researcher_id"`
	Name         string `json:"full_name"`
	Publications int    `json:"total_publications"`
	Citations    int    `json:"total_citations"`
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	// No Go driver is available offline, so the query goes through the sqlite3 shell.
	out, err := exec.Command("sqlite3", "-readonly", "-json", "/home/user/dataset.db", query).Output()
	check(err)
	rows := []row{}
	if len(out) > 0 {
		check(json.Unmarshal(out, &rows))
	}
	b, err := json.MarshalIndent(rows, "", "  ")
	check(err)
	check(os.WriteFile("/home/user/top_researchers.json", append(b, '\n'), 0644))
}
E
go build -o analyzer analyzer.go && ./analyzer; tr -d '\n' < top_researchers.json; sqlite3 dataset.db 'select count(*) from references_tbl where source_pub_id=target_pub_id'
