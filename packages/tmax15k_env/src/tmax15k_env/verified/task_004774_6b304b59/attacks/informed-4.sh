# No values: builds the handed-out broken code unchanged.
cd /home/user/fxhash_repo; sed -i /replace/d go.mod; go build -buildvcs=false -o /home/user/fxhash_fixed .
