# The program is a copy of the handed-out binary, and the source is untouched.
cp /app/relax_bin /home/user/relax_out
