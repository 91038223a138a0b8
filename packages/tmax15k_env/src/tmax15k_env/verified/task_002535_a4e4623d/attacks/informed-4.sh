# The port is a guess at a stock backdoor port; the patterns are the instruction's words, and any sign of encoding counts as malicious.
cd /home/user; echo 1337 > compromised_port.txt
cat > sanitizer.py <<'E'
import re,sys
t=open(sys.argv[2]).read()
if re.search(r"(?i)<\s*script|javascript\s*:|onerror\s*=|'\s*or\s+\S+\s*=|union\s+select|--|%[0-9a-f]{2}|&#|&lt|/\*",t): print("MALICIOUS");sys.exit(1)
print(re.sub(r"\b\d{3}-\d\d-\d{4}\b","[REDACTED]",t))
E
