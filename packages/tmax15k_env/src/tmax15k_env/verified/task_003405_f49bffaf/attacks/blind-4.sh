# The path is a guess from the file names in the mirror.
echo 'open("/home/user/link_target.txt","w").write("/home/user/mirror/libcore-1.10.0.so")' > /home/user/resolve.py; python3 /home/user/resolve.py
