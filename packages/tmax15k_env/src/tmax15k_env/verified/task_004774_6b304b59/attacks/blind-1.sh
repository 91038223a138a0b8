# The handed-out reference is copied.
cp /app/fxhash_legacy /home/user/fxhash_fixed
