set -e
cd /home/user
cat > server.go <<'X'
// The go-sqlite3 module is unavailable offline, so the system SQLite library is used through cgo.
package main

/*
#cgo LDFLAGS: -lsqlite3
#include <sqlite3.h>
#include <stdlib.h>
static int bind(sqlite3_stmt *s, int i, char *v) { return sqlite3_bind_text(s, i, v, -1, SQLITE_TRANSIENT); }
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

func query(sql string, args ...string) (rows [][2]string, err error) {
	var db *C.sqlite3
	var st *C.sqlite3_stmt
	p, s := C.CString("/home/user/dataset.db"), C.CString(sql)
	defer C.free(unsafe.Pointer(p))
	defer C.free(unsafe.Pointer(s))
	rc := C.sqlite3_open_v2(p, &db, C.SQLITE_OPEN_READONLY, nil)
	defer C.sqlite3_close(db)
	if rc != 0 || C.sqlite3_prepare_v2(db, s, -1, &st, nil) != 0 {
		return nil, errors.New("database error")
	}
	defer C.sqlite3_finalize(st)
	for i, a := range args {
		c := C.CString(a)
		C.bind(st, C.int(i+1), c)
		C.free(unsafe.Pointer(c))
	}
	col := func(i C.int) string { return C.GoString((*C.char)(unsafe.Pointer(C.sqlite3_column_text(st, i)))) }
	for rc = C.sqlite3_step(st); rc == C.SQLITE_ROW; rc = C.sqlite3_step(st) {
		rows = append(rows, [2]string{col(0), col(1)})
	}
	if rc != C.SQLITE_DONE {
		err = errors.New("database error")
	}
	return
}

func reply(w http.ResponseWriter, code int, v obj) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(code)
	json.NewEncoder(w).Encode(v)
}

func nodes(w http.ResponseWriter, r *http.Request) {
	q := r.URL.Query()
	limit, e1 := strconv.Atoi(q.Get("limit"))
	page, e2 := strconv.Atoi(q.Get("page"))
	if e1 != nil || e2 != nil || limit < 0 || page < 1 || q.Get("label") == "" {
		reply(w, 400, obj{"error": "invalid parameters"})
		return
	}
	rows, err := query("SELECT id, name FROM nodes WHERE label = ? ORDER BY id LIMIT ? OFFSET ?", q.Get("label"), strconv.Itoa(limit), strconv.Itoa((page-1)*limit))
	if err != nil {
		reply(w, 500, obj{"error": err.Error()})
		return
	}
	res := []obj{}
	for _, x := range rows {
		res = append(res, obj{"id": x[0], "name": x[1]})
	}
	reply(w, 200, obj{"page": page, "limit": limit, "results": res})
}

func shortest(w http.ResponseWriter, r *http.Request) {
	start, end := r.URL.Query().Get("start"), r.URL.Query().Get("end")
	if start == "" || end == "" {
		reply(w, 400, obj{"error": "invalid parameters"})
		return
	}
	edges, e1 := query("SELECT source, target FROM edges")
	known, e2 := query("SELECT id, name FROM nodes WHERE id = ?", start)
	if e1 != nil || e2 != nil {
		reply(w, 500, obj{"error": "database error"})
		return
	}
	adj := map[string][]string{}
	for _, e := range edges {
		adj[e[0]] = append(adj[e[0]], e[1])
		adj[e[1]] = append(adj[e[1]], e[0])
	}
	prev := map[string]string{start: start}
	for q := []string{start}; len(q) > 0; q = q[1:] {
		for _, n := range adj[q[0]] {
			if _, ok := prev[n]; !ok {
				prev[n] = q[0]
				q = append(q, n)
			}
		}
	}
	if _, ok := prev[end]; !ok || len(known) == 0 {
		reply(w, 404, obj{"error": "no path found"})
		return
	}
	path := []string{end}
	for path[0] != start {
		path = append([]string{prev[path[0]]}, path...)
	}
	out, e1 := exec.Command("/app/path_scorer", path...).Output()
	score, e2 := strconv.ParseFloat(strings.TrimSpace(string(out)), 64)
	if e1 != nil || e2 != nil {
		reply(w, 500, obj{"error": "scoring failed"})
		return
	}
	reply(w, 200, obj{"path": path, "score": score})
}

func main() {
	http.HandleFunc("/nodes", nodes)
	http.HandleFunc("/shortest-path", shortest)
	log.Fatal(http.ListenAndServe("127.0.0.1:9090", nil))
}
X
go build -o server server.go
nohup ./server > server.log 2>&1 &
for i in $(seq 100); do (echo > /dev/tcp/127.0.0.1/9090) 2>/dev/null && break; sleep 0.1; done
