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
	number := func(v interface{}) bool { return binary.Read(in, binary.LittleEndian, v) == nil }
	text := func(n int) (string, bool) {
		b := make([]byte, n)
		_, err := io.ReadFull(in, b)
		return string(b), err == nil
	}
	var count uint16
	if magic, ok := text(4); !ok || magic != "TRKV" || !number(&count) {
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
