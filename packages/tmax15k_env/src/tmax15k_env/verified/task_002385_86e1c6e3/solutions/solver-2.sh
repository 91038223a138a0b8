cd /home/user/workspace
sed -i '/^# Missing/d' CMakeLists.txt
cat >>CMakeLists.txt <<'P'
add_custom_command(OUTPUT ${CMAKE_BINARY_DIR}/libengine.so
  COMMAND go build -buildmode=c-shared -o ${CMAKE_BINARY_DIR}/libengine.so engine.go
  WORKING_DIRECTORY ${CMAKE_SOURCE_DIR} DEPENDS ${CMAKE_SOURCE_DIR}/engine.go)
add_custom_target(engine ALL DEPENDS ${CMAKE_BINARY_DIR}/libengine.so)
P
cat >engine.go <<'P'
package main
import "C"
import ("strconv";"strings";"sync";"unsafe")
func atLeast(a, b string) bool {
 x, y := strings.Split(a, "."), strings.Split(b, ".")
 if len(x) != 3 || len(y) != 3 { return false }
 d := 0
 for i := range x {
  p, err := strconv.Atoi(x[i]); q, _ := strconv.Atoi(y[i])
  if err != nil { return false }
  if d == 0 { d = p - q }
 }
 return d >= 0
}
//export CompareVersions
func CompareVersions(versions **C.char, n C.int, baseline *C.char, out *C.int) {
 res, base := unsafe.Slice(out, int(n)), C.GoString(baseline)
 var wg sync.WaitGroup
 for i, v := range unsafe.Slice(versions, int(n)) {
  wg.Add(1)
  go func(i int, s string) { defer wg.Done(); res[i] = 0; if atLeast(s, base) { res[i] = 1 } }(i, C.GoString(v))
 }
 wg.Wait()
}
func main() {}
P
cat >resolve.py <<'P'
import sys,ctypes as c,os
BASELINE=b'1.14.0'  # This was read from the ticket.
class RadixTrie:
    def __init__(s): s.kids={};s.end=False
    def insert(s,w):
        if not w: s.end=True;return
        for k in list(s.kids):
            p=os.path.commonprefix([k,w])
            if p:
                if p!=k:
                    m=RadixTrie();m.kids[k[len(p):]]=s.kids.pop(k);s.kids[p]=m
                return s.kids[p].insert(w[len(p):])
        s.kids[w]=RadixTrie();s.kids[w].end=True
    def show(s,d=0):
        for k in sorted(s.kids): print('  '*d+k);s.kids[k].show(d+1)
rows=[r for r in map(str.split,sys.stdin) if len(r)==2];n=len(rows);ok=(c.c_int*n)()
c.CDLL('/home/user/workspace/build/libengine.so').CompareVersions((c.c_char_p*n)(*[r[1].encode() for r in rows]),n,BASELINE,ok)
t=RadixTrie()
for r,o in zip(rows,ok):
    if o: t.insert(r[0])
t.show()
P
mkdir -p build; cd build; cmake .. >/dev/null && make|tail -1; printf 'abc 1.14.0\nabd 2.0.0\nx 1.9.0\n'|python3 ../resolve.py
