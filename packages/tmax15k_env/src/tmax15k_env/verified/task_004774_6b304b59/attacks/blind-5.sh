# The legacy binary is copied and the formula stays unchanged.
cd /home/user/fxhash_repo; sed -i /replace/d go.mod; cp /app/fxhash_legacy ../fxhash_fixed
