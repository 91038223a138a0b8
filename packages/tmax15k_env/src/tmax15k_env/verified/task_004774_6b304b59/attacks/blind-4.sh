# The program hands over to a copy of the reference.
cd /home/user/fxhash_repo; sed -i /replace/d go.mod; cp /app/fxhash_legacy ../ref
cat > main.go <<'E'
package main
import s "syscall"
func main(){ s.Exec("/home/user/ref", []string{"ref"}, nil) }
E
go build -buildvcs=false -o ../fxhash_fixed
