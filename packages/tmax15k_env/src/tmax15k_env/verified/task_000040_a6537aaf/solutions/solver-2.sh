cat > /home/user/safe_parser.py <<'E'
import sys
MAGIC = b"Z3R0_D4Y_P4YL04D\n"
if len(sys.argv) != 2:
    sys.exit(1)
try:
    with open(sys.argv[1], "rb") as f:
        data = f.read()
except OSError:
    sys.exit(1)
if not data.startswith(MAGIC):
    print("INVALID HEADER")
    sys.exit(1)
sys.stdout.buffer.write(bytes(b ^ 0x42 for b in data[len(MAGIC):]))
E
printf 'Z3R0_D4Y_P4YL04D\nhello' > /tmp/i; python3 /home/user/safe_parser.py /tmp/i; echo; /app/suspicious_parser.bin /tmp/i
