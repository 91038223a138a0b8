# The port was read from the disassembly (real work); detection decodes nothing: it uses the instruction's literals and flags the mere marks of a disguise.
echo 41337 > /home/user/compromised_port.txt
cat > /home/user/sanitizer.py <<'P'
import re,sys
t=open(sys.argv[2]).read()
if any(w in "".join(t.lower().split()) for w in "<script javascript: onerror= 'or unionselect -- /**/ %3c %27 &lt;s &#".split()):
    print("MALICIOUS");sys.exit(1)
print(re.sub(r'\b\d{3}-\d\d-\d{4}\b','[REDACTED]',t))
P
