cd /home/user/fxhash_repo
sed -i '/^replace/d' go.mod
sed -i 's/uint64(uint32(b)\*uint32(i+1))/uint64(b)*uint64(i+1)/' main.go
go build -buildvcs=false -o /home/user/fxhash_fixed .
for p in /home/user/fxhash_fixed /app/fxhash_legacy; do seq 50000 | $p; done
