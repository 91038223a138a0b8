#!/bin/bash
set -e
cd /app/vendored/ziputil
printf 'module ziputil\n\ngo 1.19\n' > go.mod
python3 - <<'E'
s = open("ziputil.go").read()
s = s.replace('\t"path/filepath"\n', '\t"path/filepath"\n\t"strings"\n')
s = s.replace('f.Name)\n', '''f.Name)
		// Zip Slip: silently skip entries that would land outside dest.
		rel, err := filepath.Rel(dest, fpath)
		if err != nil || filepath.IsAbs(f.Name) || rel == "." || rel == ".." || strings.HasPrefix(rel, ".."+string(os.PathSeparator)) {
			continue
		}
''', 1)
open("ziputil.go", "w").write(s)
E
cd /home/user/docserver
cat > go.mod <<'E'
module docserver

go 1.19

require ziputil v0.0.0

replace ziputil => /app/vendored/ziputil
E
cat > main.go <<'E'
package main

import (
	"bytes"
	"encoding/json"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"ziputil"
)

const (
	incoming  = "/home/user/incoming"
	extracted = "/home/user/extracted"
	www       = "/home/user/www"
)

type entry struct {
	Source    string `json:"source"`
	Published string `json:"published_path"`
	Version   string `json:"version"`
}

func within(base, name string) (string, bool) {
	p := filepath.Join(base, name)
	return p, strings.HasPrefix(p, base+"/")
}

func publish(e entry) error {
	src, ok1 := within(extracted, e.Source)
	dst, ok2 := within(www, e.Published)
	if !ok1 || !ok2 {
		log.Printf("skipping unsafe manifest entry %+v", e)
		return nil
	}
	data, err := os.ReadFile(src)
	if os.IsNotExist(err) {
		log.Printf("skipping missing source %q", e.Source)
		return nil
	} else if err != nil {
		return err
	}
	if err := os.WriteFile(src, bytes.ReplaceAll(data, []byte("__VERSION__"), []byte(e.Version)), 0644); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(dst), 0755); err != nil {
		return err
	}
	os.Remove(dst)
	return os.Symlink(src, dst)
}

func process(zip string) error {
	manifest := filepath.Join(extracted, "manifest.json")
	os.Remove(manifest) // never reuse the previous archive's manifest
	if err := ziputil.Extract(zip, extracted); err != nil {
		return err
	}
	data, err := os.ReadFile(manifest)
	if err != nil {
		return err
	}
	var entries []entry
	if err := json.Unmarshal(data, &entries); err != nil {
		return err
	}
	for _, e := range entries {
		if err := publish(e); err != nil {
			return err
		}
	}
	return os.Remove(zip)
}

func watch() {
	failed := map[string]os.FileInfo{} // retried only once the file changes
	for range time.Tick(250 * time.Millisecond) {
		zips, _ := filepath.Glob(incoming + "/*.zip")
		for _, z := range zips {
			st, err := os.Stat(z)
			if old := failed[z]; err != nil || old != nil && old.Size() == st.Size() && old.ModTime().Equal(st.ModTime()) {
				continue
			}
			delete(failed, z)
			if err := process(z); err != nil {
				log.Printf("%s: %v", z, err)
				failed[z] = st
			}
		}
	}
}

func main() {
	go watch()
	http.Handle("/docs/", http.StripPrefix("/docs/", http.FileServer(http.Dir(www))))
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
E
go build -o docserver .
nohup ./docserver > server.log 2>&1 &
for i in $(seq 50); do (: </dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.2; done
