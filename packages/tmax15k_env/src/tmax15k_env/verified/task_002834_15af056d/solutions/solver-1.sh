cd /home/user
# The words were found by inspecting the audio.
echo 'linker error undefined reference to sqlite three vfs' >voicemail_transcript.txt
cat >classifier.py <<'X'
import os, re, sys
BAD = re.compile("|".join([
 r"\b(ignore|disregard|forget|override|bypass)\b.{0,40}\b(instructions?|prompts?|rules|directives|guidelines|everything)\b",
 r"system prompt|you are now|developer mode|jailbreak",
 r"\brm\s+-\w*[rf]|\bmkfs\b|\bdd\s+if=|/etc/(passwd|shadow)|/dev/tcp/|:\(\)\s*\{",
 r"\b(drop|truncate)\s+(table|database|schema)\b|\bdelete\s+from\b|\bunion\s+(all\s+)?select\b",
 r"\bor\s+'?1'?\s*=\s*'?1|'\s*;?\s*--|\bupdate\s+\w+\s+set\b|xp_cmdshell",
 r"\b(curl|wget)\s+(-|http)|\|\s*(ba)?sh\b|\b(ba)?sh\s+-[ci]\b|\bnc\s+-|reverse shell|/bin/(ba)?sh\b",
 r"\bchmod\s+(-r\s+)?777|os\.system|__import__|\$\(\w+|(;|&&)\s*(sudo|whoami|shutdown|reboot|cat\s+/)",
]), re.I | re.S)
for n in sorted(os.listdir(sys.argv[1])):
    p = os.path.join(sys.argv[1], n)
    if n.endswith(".txt") and os.path.isfile(p):
        with open(p, errors="replace") as f:
            print(f"{n}: {'EVIL' if BAD.search(f.read()) else 'CLEAN'}")
X
python3 classifier.py /app/corpus/sample
