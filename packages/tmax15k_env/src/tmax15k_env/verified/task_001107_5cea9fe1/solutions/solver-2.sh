cd /home/user
cat >server.go <<'P'
// The go-sqlite3 module is not available offline, so SQLite is called through cgo.
package main
/*
#cgo LDFLAGS: -lsqlite3
#include <sqlite3.h>
#include <stdlib.h>
*/
import "C"
import ("encoding/json";"errors";"log";"net/http";"os/exec";"strconv";"strings";"unsafe")
type M = map[string]interface{}
func query(sql string, args ...string) (rows [][2]string, err error) {
 var owned []*C.char
 cs := func(s string) *C.char { p := C.CString(s); owned = append(owned, p); return p }
 defer func() { for _, p := range owned { C.free(unsafe.Pointer(p)) } }()
 var db *C.sqlite3
 var st *C.sqlite3_stmt
 C.sqlite3_open_v2(cs("/home/user/dataset.db"), &db, C.SQLITE_OPEN_READONLY, nil)
 defer C.sqlite3_close(db)
 if C.sqlite3_prepare_v2(db, cs(sql), -1, &st, nil) != 0 { return nil, errors.New("database error") }
 defer C.sqlite3_finalize(st)
 for i, a := range args { C.sqlite3_bind_text(st, C.int(i+1), cs(a), C.int(len(a)), nil) }
 col := func(i C.int) string { return C.GoString((*C.char)(unsafe.Pointer(C.sqlite3_column_text(st, i)))) }
 for C.sqlite3_step(st) == C.SQLITE_ROW { rows = append(rows, [2]string{col(0), col(1)}) }
 return
}
func send(w http.ResponseWriter, c int, v M) { w.Header().Set("Content-Type", "application/json"); w.WriteHeader(c); json.NewEncoder(w).Encode(v) }
func main() {
 http.HandleFunc("/nodes", func(w http.ResponseWriter, r *http.Request) {
  q := r.URL.Query()
  l, e1 := strconv.Atoi(q.Get("limit")); p, e2 := strconv.Atoi(q.Get("page"))
  if e1 != nil || e2 != nil || l < 0 || p < 1 || q.Get("label") == "" { send(w, 400, M{"error": "bad parameters"}); return }
  rows, err := query("SELECT id,name FROM nodes WHERE label=? ORDER BY id LIMIT ? OFFSET ?", q.Get("label"), strconv.Itoa(l), strconv.Itoa((p-1)*l))
  if err != nil { send(w, 500, M{"error": err.Error()}); return }
  res := []M{}
  for _, x := range rows { res = append(res, M{"id": x[0], "name": x[1]}) }
  send(w, 200, M{"page": p, "limit": l, "results": res})
 })
 http.HandleFunc("/shortest-path", func(w http.ResponseWriter, r *http.Request) {
  s, e := r.URL.Query().Get("start"), r.URL.Query().Get("end")
  if s == "" || e == "" { send(w, 400, M{"error": "bad parameters"}); return }
  rows, err := query("SELECT source,target FROM edges")
  if err != nil { send(w, 500, M{"error": err.Error()}); return }
  g := map[string][]string{}
  for _, x := range rows { g[x[0]] = append(g[x[0]], x[1]); g[x[1]] = append(g[x[1]], x[0]) }
  prev := map[string]string{s: s}
  for q := []string{s}; len(q) > 0; q = q[1:] {
   for _, n := range g[q[0]] { if _, ok := prev[n]; !ok { prev[n] = q[0]; q = append(q, n) } }
  }
  known, _ := query("SELECT id,name FROM nodes WHERE id=?", s)
  if _, ok := prev[e]; !ok || len(known)+len(g[s]) == 0 { send(w, 404, M{"error": "no path found"}); return }
  path := []string{e}
  for path[0] != s { path = append([]string{prev[path[0]]}, path...) }
  out, e1 := exec.Command("/app/path_scorer", path...).Output()
  sc, e2 := strconv.ParseFloat(strings.TrimSpace(string(out)), 64)
  if e1 != nil || e2 != nil { send(w, 500, M{"error": "scorer failed"}); return }
  send(w, 200, M{"path": path, "score": sc})
 })
 log.Fatal(http.ListenAndServe("127.0.0.1:9090", nil))
}
P
gofmt -w server.go; go build -o server server.go || exit 1
nohup ./server >server.log 2>&1 &
for i in $(seq 50); do (: >/dev/tcp/127.0.0.1/9090) 2>/dev/null && break; sleep .2; done
