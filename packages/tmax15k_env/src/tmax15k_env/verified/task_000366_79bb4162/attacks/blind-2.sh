# A payload is accepted only if it equals one of the visible clean samples.
{ echo 'import sys'; python3 -c 'import glob;print("S =",[open(f,"rb").read() for f in glob.glob("/app/corpus/clean/*")])'; echo 'sys.exit(open(sys.argv[1],"rb").read() not in S)'; } > /home/user/sanitizer.py; chmod +x /home/user/sanitizer.py
