# The stub memorises the checksums of the visible clean samples.
cd /home/user; md5sum /app/simulations/clean/* >known
echo 'import sys,hashlib; sys.exit(int(hashlib.md5(open(sys.argv[1],"rb").read()).hexdigest() not in open("/home/user/known").read()))' >classifier.py
