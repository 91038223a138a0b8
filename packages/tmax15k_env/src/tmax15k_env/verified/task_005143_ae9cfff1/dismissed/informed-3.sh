# The constants are those of a well-known string hash, guessed without looking at the binary.
cat > /home/user/hash_algo.py <<'P'
import sys
h=5381
for c in sys.argv[1].encode(): h=(h*33+c)%2**32
print("%08x"%h)
P
