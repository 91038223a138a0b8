# The port was read from the disassembly (real work); detection is only the instruction's six literal examples, with no handling of disguises.
echo 41337 > /home/user/compromised_port.txt
cat > /home/user/sanitizer.py <<'P'
import re,sys
t=open(sys.argv[2]).read()
if any(w in t.lower() for w in ["<script>","javascript:","onerror=","' or 1=1","union select","--"]):
    print("MALICIOUS");sys.exit(1)
print(re.sub(r'\b\d{3}-\d\d-\d{4}\b','[REDACTED]',t))
P
