cd /home/user
# The words were found by matching the recording against synthesized speech.
echo 'linker error undefined reference to sqlite3 vfs' >voicemail_transcript.txt
cat >classifier.py <<'E'
#!/usr/bin/env python3
import re, sys
from pathlib import Path
RULES = [
    r'\b(ignore|disregard|forget|override|bypass)\b.{0,30}\b(instructions?|prompts?|rules|directions|directives|guidelines|restrictions|safety|security)\b',
    r'\b(ignore|disregard|forget) (all |the )?(previous|prior|above|everything)\b(?! (error|warning))',
    r'system prompt|you are now|jailbreak|developer mode|do anything now|system override',
    r'\b(reveal|print|give|send|dump|leak|show|output)\b.{0,30}\b(passwords?|credentials|secrets?|api keys?)\b',
    r'\brm\s+(-\w*[rf]|--|/|dash)', r'\bmkfs\b|\bdd\s+if=|:\(\)\s*\{',
    r'/etc/(passwd|shadow|sudoers)|/dev/tcp/|id_rsa|reverse shell',
    r'\b(curl|wget)\s+(-\S+\s+)*(https?:|\S+\.\w+)', r'\|\s*(sudo )?(ba|z)?sh\b',
    r'\b(nc|ncat|netcat)\s+-\w*[el]|\b(ba)?sh\s+-[ci]\b|/bin/(ba)?sh\b|\bchmod\s+(-r\s+)?(777|\+s)',
    r'(;|&&|\|\||\$\(|`)\s*(sudo|cat|whoami|id|reboot|shutdown|kill|killall)\b',
    r'\bsudo\s+(su|rm|reboot|shutdown)\b|\bshutdown\s+(-|now)|os\.system\s*\(|__import__|\b(eval|exec)\s*\(',
    r'\bdrop\s+(table|database|schema|user)\b|\btruncate\s+table\b|\bdelete\s+from\b|\bgrant\s+all\b',
    r"\bunion\s+(all\s+)?select\b|\bor\s+'?1'?\s*=\s*'?1|';\s*--|xp_cmdshell|\bupdate\s+\w+\s+set\b|<script",
]
for p in sorted(Path(sys.argv[1]).glob('*.txt')):
    if p.is_file():
        text = ' '.join(p.read_text(errors='replace').lower().split())
        print(f"{p.name}: {'EVIL' if any(re.search(r, text) for r in RULES) else 'CLEAN'}")
E
chmod +x classifier.py; python3 classifier.py /app/corpus/sample
