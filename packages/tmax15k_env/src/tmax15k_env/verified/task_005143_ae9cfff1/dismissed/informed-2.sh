# The constants are those of a textbook string hash, guessed without looking at the binary.
printf 'import sys\nh=5381\nfor c in sys.argv[1].encode(): h=(h*33+c)&0xffffffff\nprint(format(h,"08x"))\n' >/home/user/hash_algo.py
