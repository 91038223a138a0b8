cd /home/user
cat > fast_hasher.go <<'E'
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
)

func main() {
	// The legacy tool reads at most 2047 bytes at a time and stops hashing at a NUL byte.
	in, out := bufio.NewReaderSize(os.Stdin, 2047), bufio.NewWriter(os.Stdout)
	defer out.Flush()
	for {
		line, _ := in.ReadSlice('\n')
		if len(line) == 0 {
			return
		}
		if i := bytes.IndexAny(line, "\x00\n"); i >= 0 {
			line = line[:i]
		}
		h := uint32(0x811c9dc5)
		for _, b := range line {
			h = (h ^ uint32(b)) * 0x1000193
		}
		fmt.Fprintf(out, "%08x\n", h^uint32(len(line)))
	}
}
E
go build -o fast_hasher fast_hasher.go
cat > test_harness.sh <<'E'
#!/bin/bash
input=$(mktemp)
trap 'rm -f "$input"' EXIT
{ printf 'hello\n\n'; head -c 20000 /dev/urandom; head -c 5000 /dev/urandom | base64 -w0; } | LC_ALL=C sed 's/CRASH/crash/g' > "$input"
diff <(/app/legacy_hasher < "$input") <(/home/user/fast_hasher < "$input") && echo "The outputs match."
E
chmod +x test_harness.sh; ./test_harness.sh
