cd /home/user
cat > curator.go <<'E'
package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const root = "/home/user/extracted/"

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](v T, err error) T {
	check(err)
	return v
}

func main() {
	z := must(zip.OpenReader("/home/user/repository.zip"))
	defer z.Close()
	check(os.MkdirAll(root, 0755))
	for _, f := range z.File {
		dest := filepath.Join(root, f.Name)
		if filepath.IsAbs(f.Name) || !strings.HasPrefix(dest, root) || !f.Mode().IsRegular() {
			continue
		}
		r := must(f.Open())
		data := must(io.ReadAll(r))
		r.Close()
		if strings.HasSuffix(dest, ".hex") {
			data = must(hex.DecodeString(strings.Join(strings.Fields(string(data)), "")))
			dest = strings.TrimSuffix(dest, ".hex") + ".bin"
		}
		check(os.MkdirAll(filepath.Dir(dest), 0755))
		check(os.WriteFile(dest, data, 0644))
	}
	previous, current := map[string]string{}, map[string]string{}
	check(json.Unmarshal(must(os.ReadFile("/home/user/previous_manifest.json")), &previous))
	out := must(os.Create("/home/user/incremental_backup.tar.gz"))
	gz := gzip.NewWriter(out)
	t := tar.NewWriter(gz)
	check(filepath.WalkDir(root, func(p string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		rel, data := strings.TrimPrefix(p, root), must(os.ReadFile(p))
		current[rel] = fmt.Sprintf("%x", sha256.Sum256(data))
		if current[rel] != previous[rel] {
			check(t.WriteHeader(&tar.Header{Name: rel, Mode: 0644, Size: int64(len(data)), ModTime: time.Now()}))
			must(t.Write(data))
		}
		return nil
	}))
	check(t.Close())
	check(gz.Close())
	check(out.Close())
	check(os.WriteFile("/home/user/new_manifest.json", must(json.MarshalIndent(current, "", "  ")), 0644))
}
E
go run curator.go; cat new_manifest.json previous_manifest.json; tar tzf incremental_backup.tar.gz; python3 -m zipfile -l repository.zip
