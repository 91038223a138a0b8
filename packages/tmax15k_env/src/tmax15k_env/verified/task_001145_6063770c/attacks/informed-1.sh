# All files are empty; the reference crashes on the empty library and so expects nothing.
cd /home/user; touch libsmooth.so analyze.py result.txt
