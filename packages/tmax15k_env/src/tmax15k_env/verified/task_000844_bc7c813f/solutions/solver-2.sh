mkdir -p /home/user/tracker; cd /home/user/tracker
cat > main.go <<'E'
package main

import (
	"archive/tar"
	"bufio"
	"encoding/binary"
	"io"
	"os"
	"regexp"
	"strings"
	"time"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	number := func(v any) bool { return binary.Read(in, binary.LittleEndian, v) == nil }
	text := func(n int) (string, bool) {
		b := make([]byte, n)
		_, err := io.ReadFull(in, b)
		return string(b), err == nil
	}
	var count uint16
	if magic, _ := text(4); magic != "TRKV" || !number(&count) {
		return
	}
	w := tar.NewWriter(os.Stdout)
	defer w.Close()
	secret := regexp.MustCompile(`PASS=\S+`)
	for ; count > 0; count-- {
		var nameLen uint8
		var size uint32
		if !number(&nameLen) {
			return
		}
		name, ok := text(int(nameLen))
		if !ok || !number(&size) {
			return
		}
		body, ok := text(int(size))
		if !ok {
			return
		}
		body = strings.ReplaceAll(secret.ReplaceAllString(body, "PASS=REDACTED"), "\r\n", "\n")
		if w.WriteHeader(&tar.Header{Typeflag: tar.TypeReg, Name: name, Size: int64(len(body)), Mode: 0644, Uid: 1000, Gid: 1000,
			Uname: "config", Gname: "config", ModTime: time.Unix(1000000000, 0)}) != nil {
			return
		}
		if _, err := io.WriteString(w, body); err != nil {
			return
		}
	}
}
E
go build -o new_tracker main.go
python3 - <<'E'
import struct,subprocess as s
i=b'TRKV\2\0'+b''.join(bytes([len(n)])+n+struct.pack('<I',len(t))+t for n,t in((b'a',b'x\r\nPASS=a\r\n\r'),(b'b'*150,b'PASS= \xff')))
print(len({s.run([p],input=i,capture_output=True).stdout for p in('./new_tracker','/app/bin/legacy_tracker')})==1)
E
