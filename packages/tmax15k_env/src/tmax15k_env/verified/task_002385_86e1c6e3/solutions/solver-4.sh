cd /home/user/workspace
cat > CMakeLists.txt <<'E'
cmake_minimum_required(VERSION 3.10)
project(PolyglotResolver NONE)
add_custom_command(OUTPUT ${CMAKE_BINARY_DIR}/libengine.so
  COMMAND go build -buildmode=c-shared -o ${CMAKE_BINARY_DIR}/libengine.so engine.go
  WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}
  DEPENDS ${CMAKE_SOURCE_DIR}/engine.go)
add_custom_target(engine ALL DEPENDS ${CMAKE_BINARY_DIR}/libengine.so)
E
cat > engine.go <<'E'
package main

import "C"
import (
	"strconv"
	"strings"
	"sync"
	"unsafe"
)

func parse(s string) (v [3]uint64, ok bool) {
	parts := strings.Split(strings.TrimPrefix(s, "v"), ".")
	if len(parts) != 3 {
		return v, false
	}
	for i, p := range parts {
		n, err := strconv.ParseUint(p, 10, 64)
		if err != nil {
			return v, false
		}
		v[i] = n
	}
	return v, true
}

//export CompareVersions
func CompareVersions(versions **C.char, n C.int, baseline *C.char, results *C.int) {
	base, _ := parse(C.GoString(baseline))
	out := unsafe.Slice(results, int(n))
	var wg sync.WaitGroup
	for i, s := range unsafe.Slice(versions, int(n)) {
		wg.Add(1)
		go func(i int, s string) {
			defer wg.Done()
			v, ok := parse(s)
			k := 0
			for k < 2 && v[k] == base[k] {
				k++
			}
			out[i] = 0
			if ok && v[k] >= base[k] {
				out[i] = 1
			}
		}(i, C.GoString(s))
	}
	wg.Wait()
}

func main() {}
E
cat > resolve.py <<'E'
import ctypes, os, sys

BASELINE = b"1.14.0"

class RadixTrie:
    def __init__(self):
        self.edges = {}
        self.terminal = False

    def insert(self, word):
        if not word:
            self.terminal = True
            return
        label, child = self.edges.setdefault(word[0], (word, RadixTrie()))
        k = len(os.path.commonprefix([label, word]))
        if k < len(label):
            middle = RadixTrie()
            middle.edges[label[k]] = (label[k:], child)
            self.edges[word[0]] = (label[:k], middle)
            child = middle
        child.insert(word[k:])

    def dump(self, depth=0):
        for _, (label, child) in sorted(self.edges.items()):
            print("  " * depth + label)
            child.dump(depth + 1)

lib = ctypes.CDLL(os.path.join(os.path.dirname(os.path.abspath(__file__)), "build", "libengine.so"))
rows = [r for r in map(str.split, sys.stdin) if len(r) == 2]
n = len(rows)
keep = (ctypes.c_int * n)()
lib.CompareVersions.restype = None
lib.CompareVersions((ctypes.c_char_p * n)(*[r[1].encode() for r in rows]), n, BASELINE, keep)
trie = RadixTrie()
for (name, _), ok in zip(rows, keep):
    if ok:
        trie.insert(name)
trie.dump()
E
mkdir -p build; (cd build && cmake .. >/dev/null && make)
printf 'apple 1.14.0\napp 2.0.0\napply 1.100.0\nb 1.9.9\nc 1.14.1\n' | python3 resolve.py
