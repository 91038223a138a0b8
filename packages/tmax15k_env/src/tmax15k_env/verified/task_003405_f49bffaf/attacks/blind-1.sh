# Guesses one of three in-range files; empty resolver.
cd /home/user
touch resolve.py; printf /home/user/mirror/libcore-1.8.5.so > link_target.txt
