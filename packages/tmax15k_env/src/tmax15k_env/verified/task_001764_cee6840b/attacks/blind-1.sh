# The program is a copy of the handed-out binary.
cp /app/relax_bin /home/user/relax_out; echo >>/home/user/relax_out
