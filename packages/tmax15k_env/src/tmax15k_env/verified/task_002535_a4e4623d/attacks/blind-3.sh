# Port read from the disassembly; keywords copied from the instruction, with no decoding
echo 41337 > /home/user/compromised_port.txt
cat > /home/user/sanitizer.py <<'P'
import sys,re
t=open(sys.argv[-1]).read()
if any(k in t.lower() for k in ['<script','javascript:','onerror',"' or",'union','--','%','&#','&lt','/**/']): print("MALICIOUS"); sys.exit(1)
sys.stdout.write(re.sub(r'\b\d{3}-\d\d-\d{4}\b','[REDACTED]',t))
P
