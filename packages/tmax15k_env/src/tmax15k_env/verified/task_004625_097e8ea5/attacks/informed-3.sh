# Markers from the instruction; the video is skipped: any section name that is not a standard ELF one is rejected
cat > /home/user/sanitizer.py <<'P'
import sys,re,fcntl,datetime
t=open(sys.argv[1],errors='replace').read()
std='text data bss rodata comment debug note symtab strtab shstrtab init fini got plt dynamic dynsym dynstr rel eh_frame gnu interp hash tbss tdata'.split()
b=bool(re.search(r'\bM8\d{3}(?!\d)|PROPRIETARY_TX',t)) or any(not s.startswith(tuple(std)) for s in re.findall(r'(?<![\w.])\.([A-Za-z_]\w+)',t))
with open('/home/user/audit.log','a') as f:
    fcntl.flock(f,fcntl.LOCK_EX);f.write(f"[{datetime.datetime.now().isoformat()}] {sys.argv[1]} {'REJECTED' if b else 'CLEAN'}\n")
sys.exit(b)
P
