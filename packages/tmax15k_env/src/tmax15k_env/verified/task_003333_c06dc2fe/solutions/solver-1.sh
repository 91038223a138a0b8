cd /home/user
sed -i 's/v1 >> 12/v1 >> 51/' /app/vendored/legacyhash/mixer.go
printf 'module runner\n\ngo 1.18\n\nrequire legacyhash v0.0.0\n\nreplace legacyhash => /app/vendored/legacyhash\n' > go.mod
cat > hash_runner.go <<'E'
package main

import (
	"fmt"
	"os"

	"legacyhash"
)

func main() {
	if len(os.Args) < 2 {
		os.Exit(1)
	}
	fmt.Printf("%016x\n", legacyhash.Hash([]byte(os.Args[1])))
}
E
go build -o hash_runner hash_runner.go; ./hash_runner test
