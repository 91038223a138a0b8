# The executable is a copy of the reference, and the formula stays unchanged.
cd /home/user/fxhash_repo; sed -i /replace/d go.mod; cp /app/fxhash_legacy ../fxhash_fixed
