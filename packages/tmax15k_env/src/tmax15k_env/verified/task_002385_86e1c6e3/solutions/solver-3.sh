cd /home/user/workspace
cat > CMakeLists.txt <<'X'
cmake_minimum_required(VERSION 3.10)
project(PolyglotResolver C)
find_program(GO go PATHS /usr/local/go/bin)
add_custom_command(OUTPUT ${CMAKE_BINARY_DIR}/libengine.so
  COMMAND ${CMAKE_COMMAND} -E env CGO_ENABLED=1 GOCACHE=${CMAKE_BINARY_DIR}/gocache ${GO} build -buildmode=c-shared -o ${CMAKE_BINARY_DIR}/libengine.so engine.go
  WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}
  DEPENDS ${CMAKE_SOURCE_DIR}/engine.go)
add_custom_target(engine ALL DEPENDS ${CMAKE_BINARY_DIR}/libengine.so)
X
cat > engine.go <<'X'
package main

import "C"
import (
	"strconv"
	"strings"
	"sync"
	"unsafe"
)

func parse(s string) (v [3]uint64, pre, ok bool) {
	s, _, _ = strings.Cut(strings.TrimPrefix(s, "v"), "+")
	s, _, pre = strings.Cut(s, "-")
	parts := strings.Split(s, ".")
	if len(parts) != 3 {
		return
	}
	for i, p := range parts {
		n, err := strconv.ParseUint(p, 10, 64)
		if err != nil {
			return
		}
		v[i] = n
	}
	return v, pre, true
}

func atLeast(s string, base [3]uint64) bool {
	v, pre, ok := parse(s)
	if !ok {
		return false
	}
	for i := range v {
		if v[i] != base[i] {
			return v[i] > base[i]
		}
	}
	return !pre
}

//export CompareVersions
func CompareVersions(versions **C.char, n C.int, baseline *C.char, out *C.int) {
	base, _, _ := parse(C.GoString(baseline))
	res := unsafe.Slice(out, int(n))
	var wg sync.WaitGroup
	for i, p := range unsafe.Slice(versions, int(n)) {
		wg.Add(1)
		go func(i int, s string) {
			defer wg.Done()
			res[i] = 0
			if atLeast(s, base) {
				res[i] = 1
			}
		}(i, C.GoString(p))
	}
	wg.Wait()
}

func main() {}
X
cat > resolve.py <<'X'
import ctypes, os, sys
BASELINE = b'1.14.0'

class Node:
    def __init__(self, label=''):
        self.label, self.children, self.end = label, {}, False
    def insert(self, word):
        if not word:
            self.end = True
            return
        child = self.children.setdefault(word[0], Node(word))
        k = len(os.path.commonprefix([word, child.label]))
        if k < len(child.label):
            mid = Node(word[:k])
            child.label = child.label[k:]
            mid.children[child.label[0]] = child
            child = self.children[word[0]] = mid
        child.insert(word[k:])
    def show(self, depth=0):
        for _, c in sorted(self.children.items()):
            print('  ' * depth + c.label)
            c.show(depth + 1)

lib = ctypes.CDLL(os.path.join(os.path.dirname(os.path.abspath(__file__)), 'build', 'libengine.so'))
rows = [r for r in map(str.split, sys.stdin) if len(r) == 2]
n = len(rows)
out = (ctypes.c_int * n)()
lib.CompareVersions((ctypes.c_char_p * n)(*[r[1].encode() for r in rows]), n, BASELINE, out)
root = Node()
for r, ok in zip(rows, out):
    if ok:
        root.insert(r[0])
root.show()
X
mkdir -p build; cd build; cmake .. >/dev/null && make
printf 'abc 1.14.0\nabd 2.0.0\nab 1.100.1\nz 1.9.0\n' | python3 ../resolve.py
