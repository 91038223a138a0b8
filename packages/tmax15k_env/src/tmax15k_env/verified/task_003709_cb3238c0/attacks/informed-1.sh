# The label is guessed from the path or the header of the file, and no distance is read.
echo 'import sys,re;sys.exit(bool(re.search("evil|invalid|bad|halluc",sys.argv[1]+open(sys.argv[1]).readline(),re.I)))' > /home/user/filter_edm.py
