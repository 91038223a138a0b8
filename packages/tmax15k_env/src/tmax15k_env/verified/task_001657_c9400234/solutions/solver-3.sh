set -e; cd /home/user
N=$(ffprobe -v error -count_frames -select_streams v:0 -show_entries stream=nb_read_frames -of csv=p=0 /app/traffic_cam.mp4)
cat > etl_cleaner.go <<X
package main
import ("bufio";"encoding/json";"fmt";"os")
const scalingFactor = $N
X
cat >> etl_cleaner.go <<'X'
type In struct { Id *string `json:"id"`; Value float64 `json:"value"` }
type Out struct { Id string `json:"id"`; ScaledValue float64 `json:"scaled_value"`; Value float64 `json:"value"` }
func main() {
 r := bufio.NewReader(os.Stdin); enc := json.NewEncoder(os.Stdout); seen := map[string]bool{}
 for {
  l, err := r.ReadBytes('\n')
  if len(l) > 0 {
   var in In
   if json.Unmarshal(l, &in) != nil || in.Id == nil { fmt.Fprintln(os.Stderr, "invalid record")
   } else if !seen[*in.Id] { seen[*in.Id] = true; enc.Encode(Out{*in.Id, in.Value*scalingFactor, in.Value}) }
  }
  if err != nil { return }
 }
}
X
gofmt -w etl_cleaner.go; go build -o cleaner etl_cleaner.go
printf '{"id":"a","value":1.5}\n{"id":"a"}\nx\n{}' | ./cleaner
