# A copy of the handed-out binary decodes the payload in short pieces, and the header is a string in that binary.
cp /app/suspicious_parser.bin /home/user/p.bin
cat > /home/user/safe_parser.py <<'EOF'
import subprocess,sys
H=b'Z3R0_D4Y_P4YL04D\n'; d=open(sys.argv[1],'rb').read()
if not d.startswith(H): print('INVALID HEADER'); sys.exit(1)
for i in range(len(H),len(d),64):
    open('/tmp/piece','wb').write(H+d[i:i+64]); subprocess.run(['/home/user/p.bin','/tmp/piece'])
EOF
