cat > /home/user/safe_parser.py <<'E'
import sys

with open(sys.argv[1], "rb") as f:
    if f.read(17) != b"Z3R0_D4Y_P4YL04D\n":
        print("INVALID HEADER")
        sys.exit(1)
    sys.stdout.buffer.write(bytes(b ^ 0x42 for b in f.read()))
E
