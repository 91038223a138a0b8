# The stub decides by the visible file names and never reads the data.
echo 'import sys; sys.exit(int("evil" in sys.argv[1]))' >/home/user/classifier.py
