mkdir -p /home/user/frames; cd /home/user
ffmpeg -nostdin -v error -i /app/factory_feed.mp4 -vf fps=1 frames/frame_%04d.jpg
cat > search.go <<'E'
// No Go driver is available offline, so SQLite is reached through its command-line client.
package main

import (
	"encoding/json"
	"fmt"
	"image"
	"image/draw"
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

func query(sql string) ([]byte, error) {
	cmd := exec.Command("sqlite3", "-bail", "/home/user/features.db")
	cmd.Stdin = strings.NewReader(sql)
	return cmd.Output()
}

func quote(s string) string { return "'" + strings.ReplaceAll(s, "'", "''") + "'" }

func index() {
	sql := "BEGIN; DROP TABLE IF EXISTS frame_features; CREATE TABLE frame_features (filename TEXT PRIMARY KEY"
	for i := 0; i < 8; i++ {
		sql += fmt.Sprintf(", bin%d REAL", i)
	}
	sql += ");\n"
	removed, err := os.OpenFile("/home/user/corrupted_frames.log", os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0644)
	check(err)
	defer removed.Close()
	paths, _ := filepath.Glob("/home/user/frames/*.jpg")
	for _, p := range paths {
		f, err := os.Open(p)
		check(err)
		img, err := jpeg.Decode(f)
		check(err)
		f.Close()
		rgb := image.NewRGBA(img.Bounds())
		draw.Draw(rgb, rgb.Rect, img, image.Point{}, draw.Src)
		var bins [8]float64
		sum, n := 0.0, float64(len(rgb.Pix)/4)
		for px := rgb.Pix; len(px) > 0; px = px[4:] {
			gray := (299*int(px[0]) + 587*int(px[1]) + 114*int(px[2]) + 500) / 1000
			sum += float64(gray)
			bins[gray/32]++
		}
		if sum/n < 5 {
			check(os.Remove(p))
			fmt.Fprintln(removed, filepath.Base(p))
			continue
		}
		sql += "INSERT INTO frame_features VALUES (" + quote(filepath.Base(p))
		for _, b := range bins {
			sql += fmt.Sprintf(", %g", b/n)
		}
		sql += ");\n"
	}
	_, err = query(sql + "COMMIT;")
	check(err)
}

func search(w http.ResponseWriter, r *http.Request) {
	var req struct {
		Target string `json:"target_frame"`
		K      uint32 `json:"top_k"`
		Token  string `json:"token"`
	}
	if r.Method != "POST" || json.NewDecoder(r.Body).Decode(&req) != nil {
		http.Error(w, "bad request", 400)
		return
	}
	if req.Token != "data-sci-auth-77" {
		http.Error(w, "unauthorized", 401)
		return
	}
	distance := "0"
	for i := 0; i < 8; i++ {
		distance += fmt.Sprintf(" + (a.bin%[1]d - b.bin%[1]d) * (a.bin%[1]d - b.bin%[1]d)", i)
	}
	// The target sorts first, so an empty result means that it is unknown.
	out, err := query(fmt.Sprintf("SELECT b.filename FROM frame_features a, frame_features b WHERE a.filename = %s ORDER BY a.filename <> b.filename, %s, b.filename LIMIT %d + 1;", quote(req.Target), distance, req.K))
	names := strings.Fields(string(out))
	if err != nil {
		http.Error(w, "database error", 500)
	} else if len(names) == 0 {
		http.Error(w, "unknown frame", 404)
	} else {
		w.Header().Set("Content-Type", "application/json")
		json.NewEncoder(w).Encode(map[string][]string{"results": names[1:]})
	}
}

func main() {
	index()
	http.HandleFunc("/search", search)
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", nil))
}
E
CGO_ENABLED=0 go build -o search search.go
nohup ./search >/dev/null 2>&1 &
for i in $(seq 300); do grep -q ':1F90 00000000:0000 0A' /proc/net/tcp && break; sleep 0.1; done; cat corrupted_frames.log
