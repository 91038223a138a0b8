cd /home/user/fxhash_repo
sed -i '/^replace/d' go.mod
sed -i 's/uint64(uint32(b)\*uint32(i+1))/uint64(b)*uint64(i+1)/' main.go
go build -buildvcs=false -o /home/user/fxhash_fixed .
for n in 0 1 1000 70000 40000000; do head -c $n /dev/urandom >/tmp/in; echo $(/app/fxhash_legacy </tmp/in) $(../fxhash_fixed </tmp/in); done; rm /tmp/in
