# The program is a copy of cat, since the reference only echoes its input.
cp /bin/cat /home/user/fixed_processor
