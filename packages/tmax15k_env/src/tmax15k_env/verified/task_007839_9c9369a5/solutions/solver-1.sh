cd /home/user
cat > curator.go <<'EOF'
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
	"log"
	"os"
	"path/filepath"
	"sort"
	"strings"
)

const home = "/home/user/"

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	z, err := zip.OpenReader(home + "repository.zip")
	check(err)
	defer z.Close()
	root := home + "extracted/"
	manifest := map[string]string{}
	for _, f := range z.File {
		path := filepath.Join(root, f.Name)
		if filepath.IsAbs(f.Name) || !strings.HasPrefix(path, root) || !f.Mode().IsRegular() {
			continue
		}
		r, err := f.Open()
		check(err)
		data, err := io.ReadAll(r)
		check(err)
		r.Close()
		if strings.HasSuffix(path, ".hex") {
			data, err = hex.DecodeString(strings.Join(strings.Fields(string(data)), ""))
			check(err)
			path = strings.TrimSuffix(path, ".hex") + ".bin"
		}
		check(os.MkdirAll(filepath.Dir(path), 0755))
		check(os.WriteFile(path, data, 0644))
		manifest[path[len(root):]] = fmt.Sprintf("%x", sha256.Sum256(data))
	}
	text, err := json.MarshalIndent(manifest, "", "  ")
	check(err)
	check(os.WriteFile(home+"new_manifest.json", text, 0644))
	text, err = os.ReadFile(home + "previous_manifest.json")
	check(err)
	var previous map[string]string
	check(json.Unmarshal(text, &previous))
	var changed []string
	for name, sum := range manifest {
		if previous[name] != sum {
			changed = append(changed, name)
		}
	}
	sort.Strings(changed)
	out, err := os.Create(home + "incremental_backup.tar.gz")
	check(err)
	gz := gzip.NewWriter(out)
	tw := tar.NewWriter(gz)
	for _, name := range changed {
		data, err := os.ReadFile(root + name)
		check(err)
		check(tw.WriteHeader(&tar.Header{Name: name, Mode: 0644, Size: int64(len(data))}))
		_, err = tw.Write(data)
		check(err)
	}
	check(tw.Close())
	check(gz.Close())
	check(out.Close())
}
EOF
go run curator.go; cat new_manifest.json; tar tf incremental_backup.tar.gz
