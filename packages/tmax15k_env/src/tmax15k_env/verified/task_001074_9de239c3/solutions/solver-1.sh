cd /home/user
cat > process_dataset.go <<'E'
package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sort"
	"strconv"
	"strings"
	"sync"
	"syscall"
)

const logPath = "/home/user/aggregated_log.tmp"

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](v T, err error) T {
	check(err)
	return v
}

func save(dir, name string, r io.Reader) {
	p := filepath.Join(dir, filepath.Clean("/"+name))
	check(os.MkdirAll(filepath.Dir(p), 0755))
	check(os.WriteFile(p, must(io.ReadAll(r)), 0644))
}

func find(dir, suffix string) (out []string) {
	check(filepath.WalkDir(dir, func(p string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() && strings.HasSuffix(p, suffix) {
			out = append(out, p)
		}
		return err
	}))
	return
}

func main() {
	dir := must(os.MkdirTemp("", "dataset-*"))
	defer os.RemoveAll(dir)
	z := must(zip.OpenReader("/home/user/raw_data/dataset.zip"))
	defer z.Close()
	for _, f := range z.File {
		if !f.FileInfo().IsDir() {
			r := must(f.Open())
			save(dir, f.Name, r)
			r.Close()
		}
	}
	for _, p := range find(dir, ".tar.gz") {
		f := must(os.Open(p))
		t := tar.NewReader(must(gzip.NewReader(f)))
		for h, err := t.Next(); err != io.EOF; h, err = t.Next() {
			check(err)
			if h.Typeflag == tar.TypeReg {
				save(filepath.Dir(p), h.Name, t)
			}
		}
		f.Close()
	}
	check(os.WriteFile(logPath, nil, 0644))
	var wg sync.WaitGroup
	for _, p := range find(dir, ".txt") {
		wg.Add(1)
		go func(p string) {
			defer wg.Done()
			v := must(strconv.Atoi(strings.TrimSpace(string(must(os.ReadFile(p))))))
			f := must(os.OpenFile(logPath, os.O_APPEND|os.O_WRONLY, 0644))
			defer f.Close()
			check(syscall.Flock(int(f.Fd()), syscall.LOCK_EX))
			defer syscall.Flock(int(f.Fd()), syscall.LOCK_UN)
			must(fmt.Fprintf(f, "%s:%d\n", filepath.Base(p), v))
		}(p)
	}
	wg.Wait()
	lines := strings.SplitAfter(string(must(os.ReadFile(logPath))), "\n")
	sort.Strings(lines)
	tmp := must(os.CreateTemp("/home/user", "summary-*"))
	must(tmp.WriteString(strings.Join(lines, "")))
	check(tmp.Chmod(0644))
	check(tmp.Close())
	check(os.Rename(tmp.Name(), "/home/user/final_summary.txt"))
}
E
go build -o process_dataset process_dataset.go && ./process_dataset; cat final_summary.txt
