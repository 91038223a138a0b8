cd /home/user
cat > wal_archiver.go <<'E'
package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/json"
	"log"
	"os"
	"path/filepath"
	"strings"
	"time"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	raw, err := os.ReadFile("/home/user/backup_config.json")
	check(err)
	var cfg struct {
		Dir     string `json:"wal_dir"`
		Archive string `json:"archive_path"`
	}
	check(json.Unmarshal(raw, &cfg))
	entries, err := os.ReadDir(cfg.Dir)
	check(err)
	var out bytes.Buffer
	for _, e := range entries {
		if e.IsDir() || !strings.HasSuffix(e.Name(), ".wal") {
			continue
		}
		b, err := os.ReadFile(filepath.Join(cfg.Dir, e.Name()))
		check(err)
		for len(b) >= 5 {
			n := 5 + int(binary.BigEndian.Uint32(b))
			if n > len(b) {
				break
			}
			if b[4] == 1 {
				out.Write(b[5:n])
				out.WriteByte('\n')
			}
			b = b[n:]
		}
		if len(b) > 0 {
			log.Printf("%s ends in a truncated record", e.Name())
		}
	}
	check(os.WriteFile("/home/user/extracted_configs.txt", out.Bytes(), 0644))
	check(os.MkdirAll(filepath.Dir(cfg.Archive), 0755))
	f, err := os.Create(cfg.Archive)
	check(err)
	gz := gzip.NewWriter(f)
	tw := tar.NewWriter(gz)
	add := func(name string, b []byte) {
		check(tw.WriteHeader(&tar.Header{Name: name, Mode: 0644, Size: int64(len(b)), ModTime: time.Now()}))
		_, err := tw.Write(b)
		check(err)
	}
	add("backup_config.json", raw)
	add("extracted_configs.txt", out.Bytes())
	check(tw.Close())
	check(gz.Close())
	check(f.Close())
}
E
go build -o wal_archiver wal_archiver.go && ./wal_archiver; cat extracted_configs.txt; tar tzf backup.tar.gz
