cd /home/user
cat > analyzer.go <<'EOG'
// The program calls the system SQLite library, since no Go driver is available offline.
package main

/*
#cgo LDFLAGS: -l:libsqlite3.so.0
int sqlite3_open_v2(const char*, void**, int, const char*);
int sqlite3_prepare_v2(void*, const char*, int, void**, const char**);
int sqlite3_step(void*);
int sqlite3_column_int(void*, int);
const char *sqlite3_column_text(void*, int);
const char *sqlite3_errmsg(void*);
int sqlite3_finalize(void*);
int sqlite3_close(void*);
*/
import "C"

import (
	"encoding/json"
	"log"
	"os"
	"unsafe"
)

const query = `SELECT r.id, r.full_name, COUNT(DISTINCT a.publication_id) AS total_publications,
  COUNT(c.source_pub_id) AS total_citations
FROM researchers r
LEFT JOIN (SELECT DISTINCT researcher_id, publication_id FROM authorship) a ON a.researcher_id = r.id
LEFT JOIN references_tbl c ON c.target_pub_id = a.publication_id AND c.source_pub_id <> c.target_pub_id
GROUP BY r.id ORDER BY total_citations DESC, r.full_name ASC LIMIT 5 OFFSET 0`

const openReadOnly, stepRow, stepDone = 1, 100, 101

type researcher struct {
	ID           int    `json:"researcher_id"`
	Name         string `json:"full_name"`
	Publications int    `json:"total_publications"`
	Citations    int    `json:"total_citations"`
}

func main() {
	var db, st unsafe.Pointer
	if C.sqlite3_open_v2(C.CString("/home/user/dataset.db"), &db, openReadOnly, nil) != 0 ||
		C.sqlite3_prepare_v2(db, C.CString(query), -1, &st, nil) != 0 {
		log.Fatal(C.GoString(C.sqlite3_errmsg(db)))
	}
	defer C.sqlite3_close(db)
	defer C.sqlite3_finalize(st)
	rows := []researcher{}
	for rc := C.sqlite3_step(st); rc != stepDone; rc = C.sqlite3_step(st) {
		if rc != stepRow {
			log.Fatal(C.GoString(C.sqlite3_errmsg(db)))
		}
		rows = append(rows, researcher{int(C.sqlite3_column_int(st, 0)), C.GoString(C.sqlite3_column_text(st, 1)),
			int(C.sqlite3_column_int(st, 2)), int(C.sqlite3_column_int(st, 3))})
	}
	b, _ := json.MarshalIndent(rows, "", "  ")
	if err := os.WriteFile("/home/user/top_researchers.json", append(b, '\n'), 0644); err != nil {
		log.Fatal(err)
	}
}
EOG
go mod init analyzer; go build -o analyzer analyzer.go && ./analyzer; cat top_researchers.json
