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
)

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	raw, err := os.ReadFile("/home/user/backup_config.json")
	must(err)
	var cfg struct {
		Dir string `json:"wal_dir"`
		Out string `json:"archive_path"`
	}
	must(json.Unmarshal(raw, &cfg))
	files, err := filepath.Glob(filepath.Join(cfg.Dir, "*.wal"))
	must(err)
	var text []byte
	for _, p := range files {
		d, err := os.ReadFile(p)
		must(err)
		for len(d) >= 5 {
			end := 5 + int(binary.BigEndian.Uint32(d))
			if end > len(d) {
				break
			}
			if d[4] == 1 {
				text = append(append(text, d[5:end]...), '\n')
			}
			d = d[end:]
		}
	}
	must(os.WriteFile("/home/user/extracted_configs.txt", text, 0644))
	f, err := os.Create(cfg.Out)
	must(err)
	gz := gzip.NewWriter(f)
	tw := tar.NewWriter(gz)
	add := func(name string, d []byte) {
		must(tw.WriteHeader(&tar.Header{Name: name, Mode: 0644, Size: int64(len(d))}))
		_, err := tw.Write(d)
		must(err)
	}
	add("backup_config.json", raw)
	add("extracted_configs.txt", text)
	must(tw.Close())
	must(gz.Close())
	must(f.Close())
}
E
go build -o wal_archiver wal_archiver.go && ./wal_archiver; cat extr*; tar tf backup.tar.gz
