cd /home/user/fxhash_repo
sed -i '/^replace/d' go.mod
# The history shows that the commit which narrowed the product to uint32 caused the regression.
sed -i 's/uint64(uint32(b)\*uint32(i+1))/uint64(b)*uint64(i+1)/' main.go
go build -buildvcs=false -o /home/user/fxhash_fixed .
