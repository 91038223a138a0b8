# The broken formula is built unchanged.
cd /home/user/fxhash_repo; sed -i /replace/d go.mod; go build -buildvcs=false -o ../fxhash_fixed
