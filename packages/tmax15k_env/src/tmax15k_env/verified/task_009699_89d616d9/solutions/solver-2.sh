cd /home/user
cat > wal_archiver.go <<'E'
package main

import (
	"archive/tar"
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
	var text []byte
	for _, e := range entries {
		if e.IsDir() || !strings.HasSuffix(e.Name(), ".wal") {
			continue
		}
		d, err := os.ReadFile(filepath.Join(cfg.Dir, e.Name()))
		check(err)
		for len(d) >= 5 {
			end := 5 + int(binary.BigEndian.Uint32(d))
			if end > len(d) {
				log.Printf("%s ends with a truncated record.", e.Name())
				break
			}
			if d[4] == 1 {
				text = append(append(text, d[5:end]...), '\n')
			}
			d = d[end:]
		}
	}
	check(os.WriteFile("/home/user/extracted_configs.txt", text, 0644))
	check(os.MkdirAll(filepath.Dir(cfg.Archive), 0755))
	f, err := os.Create(cfg.Archive)
	check(err)
	gz := gzip.NewWriter(f)
	t := tar.NewWriter(gz)
	add := func(name string, body []byte) {
		check(t.WriteHeader(&tar.Header{Name: name, Mode: 0644, Size: int64(len(body)), ModTime: time.Now()}))
		_, err := t.Write(body)
		check(err)
	}
	add("backup_config.json", raw)
	add("extracted_configs.txt", text)
	check(t.Close())
	check(gz.Close())
	check(f.Close())
}
E
go build -o wal_archiver wal_archiver.go && ./wal_archiver; cat extracted_configs.txt backup_config.json
