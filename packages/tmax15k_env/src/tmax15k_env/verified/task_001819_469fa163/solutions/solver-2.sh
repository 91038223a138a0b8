cd /home/user
cat > fast_hasher.go <<'E'
// The checksum is 32-bit FNV-1a of the line, XORed with the line's length.
package main

import (
	"bufio"
	"os"
)

func main() {
	in := bufio.NewReaderSize(os.Stdin, 1<<16)
	out := bufio.NewWriterSize(os.Stdout, 1<<16)
	defer out.Flush()
	for {
		// Like the legacy fgets buffer, a record holds at most 2047 bytes and its text ends at a NUL.
		h, n, read, ended := uint32(0x811c9dc5), uint32(0), 0, false
		for read < 2047 {
			c, err := in.ReadByte()
			if err != nil {
				break
			}
			read++
			if c == '\n' {
				break
			}
			if ended = ended || c == 0; !ended {
				h = (h ^ uint32(c)) * 0x1000193
				n++
			}
		}
		if read == 0 {
			return
		}
		h ^= n
		for s := 28; s >= 0; s -= 4 {
			out.WriteByte("0123456789abcdef"[h>>s&15])
		}
		out.WriteByte('\n')
	}
}
E
go build -o fast_hasher fast_hasher.go
cat > test_harness.sh <<'E'
#!/bin/bash
# Compares both hashers on varied input. Lines containing CRASH kill the legacy one and are left out.
t=$(mktemp); trap 'rm -f "$t"' EXIT
{ printf 'hello world\n\ncaf\303\251\r\na\0b\n'; seq 200
  for n in 2046 2047 2048 5000; do printf "%0${n}d\n" 1; done
  head -c 20000 /dev/urandom; } | LC_ALL=C sed '/CRASH/d' > "$t"
diff <(/app/legacy_hasher < "$t") <(/home/user/fast_hasher < "$t") && echo PASS
E
chmod +x test_harness.sh; ./test_harness.sh; echo CRASH | ./fast_hasher
