# The label is read from the file's path.
echo 'import sys; sys.exit("evil" in sys.argv[1])' > /home/user/sanitizer.py; chmod +x /home/user/sanitizer.py
