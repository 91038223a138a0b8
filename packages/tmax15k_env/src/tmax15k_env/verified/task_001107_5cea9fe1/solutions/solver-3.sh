cd /home/user
cat > server.go <<'E'
package main

/*
#cgo LDFLAGS: -lsqlite3
#include <sqlite3.h>
#include <stdlib.h>
static int bind(sqlite3_stmt *s, int i, char *v) { return sqlite3_bind_text(s, i, v, -1, free); }
*/
import "C"
import (
	"encoding/json"
	"errors"
	"log"
	"net/http"
	"os/exec"
	"strconv"
	"strings"
	"unsafe"
)

type obj = map[string]interface{}

var dbPath = C.CString("/home/user/dataset.db")

// query runs a parameterized statement that returns two text columns.
func query(sql string, args ...string) (rows [][2]string, err error) {
	var db *C.sqlite3
	var st *C.sqlite3_stmt
	rc := C.sqlite3_open(dbPath, &db)
	defer C.sqlite3_close(db)
	C.sqlite3_busy_timeout(db, 5000)
	cs := C.CString(sql)
	defer C.free(unsafe.Pointer(cs))
	if rc == 0 && C.sqlite3_prepare_v2(db, cs, -1, &st, nil) == 0 {
		defer C.sqlite3_finalize(st)
		for i, a := range args {
			C.bind(st, C.int(i+1), C.CString(a))
		}
		col := func(i C.int) string { return C.GoString((*C.char)(unsafe.Pointer(C.sqlite3_column_text(st, i)))) }
		for rc = C.sqlite3_step(st); rc == C.SQLITE_ROW; rc = C.sqlite3_step(st) {
			rows = append(rows, [2]string{col(0), col(1)})
		}
		if rc == C.SQLITE_DONE {
			return rows, nil
		}
	}
	return nil, errors.New(C.GoString(C.sqlite3_errmsg(db)))
}

func nodes(r *http.Request) (int, obj) {
	q := r.URL.Query()
	limit, e1 := strconv.Atoi(q.Get("limit"))
	page, e2 := strconv.Atoi(q.Get("page"))
	if e1 != nil || e2 != nil || limit < 0 || page < 1 || q.Get("label") == "" {
		return 400, obj{"error": "invalid parameters"}
	}
	rows, err := query("SELECT id, name FROM nodes WHERE label = ? ORDER BY id LIMIT ? OFFSET ?", q.Get("label"), strconv.Itoa(limit), strconv.Itoa((page-1)*limit))
	if err != nil {
		return 500, obj{"error": err.Error()}
	}
	results := []obj{}
	for _, x := range rows {
		results = append(results, obj{"id": x[0], "name": x[1]})
	}
	return 200, obj{"page": page, "limit": limit, "results": results}
}

func shortest(r *http.Request) (int, obj) {
	start, end := r.URL.Query().Get("start"), r.URL.Query().Get("end")
	if start == "" || end == "" {
		return 400, obj{"error": "invalid parameters"}
	}
	known, e1 := query("SELECT id, name FROM nodes WHERE id = ?", start)
	edges, e2 := query("SELECT source, target FROM edges")
	if e1 != nil || e2 != nil {
		return 500, obj{"error": "database error"}
	}
	adj := map[string][]string{}
	for _, e := range edges {
		adj[e[0]] = append(adj[e[0]], e[1])
		adj[e[1]] = append(adj[e[1]], e[0])
	}
	prev := map[string]string{start: start}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		for _, n := range adj[queue[0]] {
			if _, ok := prev[n]; !ok {
				prev[n] = queue[0]
				queue = append(queue, n)
			}
		}
	}
	if _, ok := prev[end]; !ok || len(known) == 0 {
		return 404, obj{"error": "no path found"}
	}
	path := []string{end}
	for path[0] != start {
		path = append([]string{prev[path[0]]}, path...)
	}
	out, e1 := exec.Command("/app/path_scorer", path...).Output()
	score, e2 := strconv.ParseFloat(strings.TrimSpace(string(out)), 64)
	if e1 != nil || e2 != nil {
		return 500, obj{"error": "scoring failed"}
	}
	return 200, obj{"path": path, "score": score}
}

func handle(path string, f func(*http.Request) (int, obj)) {
	http.HandleFunc(path, func(w http.ResponseWriter, r *http.Request) {
		code, body := f(r)
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(code)
		json.NewEncoder(w).Encode(body)
	})
}

func main() {
	handle("/nodes", nodes)
	handle("/shortest-path", shortest)
	log.Fatal(http.ListenAndServe("127.0.0.1:9090", nil))
}
E
go build -o server server.go
nohup ./server >/dev/null 2>&1 &
for i in $(seq 50); do (echo >/dev/tcp/127.0.0.1/9090) 2>/dev/null && break; sleep 0.1; done
