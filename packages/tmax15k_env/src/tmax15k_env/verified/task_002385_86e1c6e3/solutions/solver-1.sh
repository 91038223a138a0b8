#!/bin/bash
set -e
cd /home/user/workspace
cat > CMakeLists.txt <<'E'
cmake_minimum_required(VERSION 3.10)
project(PolyglotResolver C)

find_program(GO go)
set(ENGINE ${CMAKE_BINARY_DIR}/libengine.so)
add_custom_command(
  OUTPUT ${ENGINE}
  COMMAND ${GO} build -buildmode=c-shared -o ${ENGINE} engine.go
  WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}
  DEPENDS ${CMAKE_SOURCE_DIR}/engine.go)
add_custom_target(engine ALL DEPENDS ${ENGINE})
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
	parts := strings.Split(s, ".")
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

func atLeast(v, base [3]uint64) bool {
	for i := range v {
		if v[i] != base[i] {
			return v[i] > base[i]
		}
	}
	return true
}

// CompareVersions sets results[i] to 1 if versions[i] is valid and >= baseline, else 0.
//
//export CompareVersions
func CompareVersions(versions **C.char, count C.int, baseline *C.char, results *C.int) {
	base, baseOK := parse(C.GoString(baseline))
	out := unsafe.Slice(results, int(count))
	var wg sync.WaitGroup
	for i, s := range unsafe.Slice(versions, int(count)) {
		wg.Add(1)
		go func(i int, s string) {
			defer wg.Done()
			out[i] = 0
			if v, ok := parse(s); ok && baseOK && atLeast(v, base) {
				out[i] = 1
			}
		}(i, C.GoString(s))
	}
	wg.Wait()
}

func main() {}
E
cat > resolve.py <<'E'
#!/usr/bin/env python3
import ctypes
import os
import sys

BASELINE = b'1.14.0'  # from /app/ticket.png
LIBRARY = os.path.join(os.path.dirname(os.path.abspath(__file__)), 'build', 'libengine.so')


class RadixNode:
    def __init__(self, label='', terminal=False):
        self.label, self.terminal, self.children = label, terminal, {}

    def insert(self, word):
        if not word:
            self.terminal = True
            return
        child = self.children.setdefault(word[0], RadixNode(word))
        n = len(os.path.commonprefix([child.label, word]))
        if n < len(child.label):
            parent = self.children[word[0]] = RadixNode(word[:n])
            child.label = child.label[n:]
            parent.children[child.label[0]] = child
            child = parent
        child.insert(word[n:])

    def lines(self, depth=0):
        """Pre-order, children in lexicographic order; the empty root is not printed."""
        for _, child in sorted(self.children.items()):
            yield '  ' * depth + child.label
            yield from child.lines(depth + 1)


def main():
    packages = [p for p in map(str.split, sys.stdin) if len(p) == 2]
    compare = ctypes.CDLL(LIBRARY).CompareVersions
    compare.argtypes = [ctypes.POINTER(ctypes.c_char_p), ctypes.c_int, ctypes.c_char_p, ctypes.POINTER(ctypes.c_int)]
    compare.restype = None
    n = len(packages)
    results = (ctypes.c_int * n)()
    compare((ctypes.c_char_p * n)(*(v.encode() for _, v in packages)), n, BASELINE, results)
    root = RadixNode()
    for (name, _), ok in zip(packages, results):
        if ok:
            root.insert(name)
    for line in root.lines():
        print(line)


if __name__ == '__main__':
    main()
E
mkdir -p build && cd build && cmake .. && make
printf 'apple 1.14.0\napp 2.0.0\napply 1.20.1\nold 1.9.9\nbee 1.14.1\n' | python3 /home/user/workspace/resolve.py
