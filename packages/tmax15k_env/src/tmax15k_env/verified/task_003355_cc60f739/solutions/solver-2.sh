#!/bin/bash
set -e
cd /home/user
cd /app/vendored/ziputil
sed -i 's/^module .*/module ziputil/; s/^go .*/go 1.19/' go.mod
sed -i 's|^\t"path/filepath"|&\n\t"strings"|
/fpath := filepath.Join/a\
\t\t// Skip entries that would land outside dest.\
\t\trel, relErr := filepath.Rel(dest, fpath)\
\t\tif relErr != nil || filepath.IsAbs(f.Name) || rel == "." || rel == ".." || strings.HasPrefix(rel, ".."+string(os.PathSeparator)) {\
\t\t\tcontinue\
\t\t}' ziputil.go
mkdir -p /home/user/{docserver,incoming,extracted,www}
cd /home/user/docserver
printf 'module docserver\n\ngo 1.19\n\nrequire ziputil v0.0.0\n\nreplace ziputil => /app/vendored/ziputil\n' > go.mod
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

func inside(root, name string) (string, bool) {
	p := filepath.Join(root, name)
	return p, strings.HasPrefix(p, root+"/")
}

func publish(archive string) error {
	manifest := filepath.Join(extracted, "manifest.json")
	os.Remove(manifest) // never reuse the previous archive's manifest
	if err := ziputil.Extract(archive, extracted); err != nil {
		return err
	}
	raw, err := os.ReadFile(manifest)
	if err != nil {
		return err
	}
	var entries []struct {
		Source    string `json:"source"`
		Published string `json:"published_path"`
		Version   string `json:"version"`
	}
	if err := json.Unmarshal(raw, &entries); err != nil {
		return err
	}
	for _, e := range entries {
		src, okSrc := inside(extracted, e.Source)
		link, okLink := inside(www, e.Published)
		if !okSrc || !okLink {
			log.Printf("skipping unsafe manifest entry %+v", e)
			continue
		}
		text, err := os.ReadFile(src)
		if err != nil {
			return err
		}
		if err := os.WriteFile(src, bytes.ReplaceAll(text, []byte("__VERSION__"), []byte(e.Version)), 0644); err != nil {
			return err
		}
		if err := os.MkdirAll(filepath.Dir(link), 0755); err != nil {
			return err
		}
		os.Remove(link)
		if err := os.Symlink(src, link); err != nil {
			return err
		}
	}
	return os.Remove(archive)
}

func main() {
	go func() {
		lastError := map[string]string{}
		for range time.Tick(200 * time.Millisecond) {
			archives, _ := filepath.Glob(incoming + "/*.zip")
			for _, a := range archives {
				// A half-written archive fails here and is retried on the next tick.
				if err := publish(a); err == nil {
					delete(lastError, a)
				} else if lastError[a] != err.Error() {
					lastError[a] = err.Error()
					log.Printf("%s: %v", a, err)
				}
			}
		}
	}()
	http.Handle("/docs/", http.StripPrefix("/docs/", http.FileServer(http.Dir(www))))
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
E
go build -o docserver .
nohup /home/user/docserver/docserver > /tmp/docserver.log 2>&1 < /dev/null &
for i in $(seq 100); do (: > /dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.2; done
