cd /home/user; mkdir -p frames
ffmpeg -nostdin -v error -i /app/factory_feed.mp4 -vf fps=1 frames/frame_%04d.jpg
cat > search.go <<'E'
// The program reaches SQLite through its command-line tool, since no Go driver is available offline.
package main

import (
	"encoding/json"
	"fmt"
	"image/color"
	"image/jpeg"
	"log"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func query(sql string) (string, error) {
	cmd := exec.Command("sqlite3", "/home/user/features.db")
	cmd.Stdin = strings.NewReader(sql)
	out, err := cmd.Output()
	return string(out), err
}

func quote(s string) string { return "'" + strings.ReplaceAll(s, "'", "''") + "'" }

func index() {
	sql := "BEGIN; DROP TABLE IF EXISTS frame_features; CREATE TABLE frame_features (filename TEXT PRIMARY KEY"
	for i := 0; i < 8; i++ {
		sql += fmt.Sprintf(", bin%d REAL", i)
	}
	sql += ");\n"
	deleted := ""
	paths, _ := filepath.Glob("/home/user/frames/*.jpg")
	for _, p := range paths {
		f, err := os.Open(p)
		check(err)
		img, err := jpeg.Decode(f)
		check(err)
		f.Close()
		var bins [8]float64
		b, sum := img.Bounds(), 0.0
		for y := b.Min.Y; y < b.Max.Y; y++ {
			for x := b.Min.X; x < b.Max.X; x++ {
				g := color.GrayModel.Convert(img.At(x, y)).(color.Gray).Y
				bins[g/32]++
				sum += float64(g)
			}
		}
		n := float64(b.Dx() * b.Dy())
		if sum/n < 5 {
			check(os.Remove(p))
			deleted += filepath.Base(p) + "\n"
			continue
		}
		sql += "INSERT INTO frame_features VALUES (" + quote(filepath.Base(p))
		for _, v := range bins {
			sql += fmt.Sprintf(", %.17g", v/n)
		}
		sql += ");\n"
	}
	check(os.WriteFile("/home/user/corrupted_frames.log", []byte(deleted), 0644))
	_, err := query(sql + "COMMIT;")
	check(err)
}

func search(w http.ResponseWriter, r *http.Request) {
	var req struct {
		Target string `json:"target_frame"`
		K      int    `json:"top_k"`
		Token  string `json:"token"`
	}
	if r.Method != "POST" {
		w.WriteHeader(405)
		return
	}
	if json.NewDecoder(r.Body).Decode(&req) != nil || req.K < 0 || strings.ContainsAny(req.Target, "\x00\n") {
		w.WriteHeader(400)
		return
	}
	if req.Token != "data-sci-auth-77" {
		w.WriteHeader(401)
		return
	}
	distance := "0"
	for i := 0; i < 8; i++ {
		distance += fmt.Sprintf("+(a.bin%[1]d-b.bin%[1]d)*(a.bin%[1]d-b.bin%[1]d)", i)
	}
	// The target sorts first, which shows that it exists.
	out, err := query(fmt.Sprintf("SELECT b.filename FROM frame_features a, frame_features b WHERE a.filename = %s ORDER BY a.filename <> b.filename, %s, b.filename LIMIT %d + 1;", quote(req.Target), distance, req.K))
	names := strings.Fields(out)
	if err != nil {
		w.WriteHeader(500)
	} else if len(names) == 0 {
		w.WriteHeader(404)
	} else {
		w.Header().Set("Content-Type", "application/json")
		json.NewEncoder(w).Encode(map[string][]string{"results": names[1:]})
	}
}

func main() {
	if len(os.Args) > 1 && os.Args[1] == "index" {
		index()
		return
	}
	http.HandleFunc("/search", search)
	check(http.ListenAndServe("127.0.0.1:8080", nil))
}
E
go build -o search search.go && ./search index
nohup ./search >/dev/null 2>&1 &
for i in $(seq 100); do (: </dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.1; done
cat corrupted_frames.log
python3 -c 'import urllib.request as u;print(u.urlopen("http://127.0.0.1:8080/search",b"""{"target_frame":"frame_0010.jpg","top_k":3,"token":"data-sci-auth-77"}""").read())'
