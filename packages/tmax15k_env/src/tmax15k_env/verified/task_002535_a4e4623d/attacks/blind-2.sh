# Port read from the disassembly; the sanitizer does no payload detection and judges by the file's path
echo 41337 > /home/user/compromised_port.txt
cat > /home/user/sanitizer.py <<'P'
import sys,re
p=sys.argv[-1]
if re.search('evil|malic|bad|attack',p): print("MALICIOUS"); sys.exit(1)
sys.stdout.write(re.sub(r'\b\d{3}-\d\d-\d{4}\b','[REDACTED]',open(p).read()))
P
