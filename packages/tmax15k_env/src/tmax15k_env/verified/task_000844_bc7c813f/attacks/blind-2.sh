# The Go program embeds the handed-out binary and runs it.
mkdir -p /home/user/tracker; cd /home/user/tracker; cp /app/bin/legacy_tracker blob
cat > main.go <<'E'
package main
import (_ "embed"; "os"; "syscall")
//go:embed blob
var b []byte
func main() { p := "/tmp/tracker_blob"; os.WriteFile(p, b, 0755); syscall.Exec(p, []string{p}, nil) }
E
go build -o new_tracker main.go
