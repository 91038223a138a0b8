cd /home/user/app
cat >../fuzzer.py <<'P'
"""Replay the telemetry in child processes and shrink a crash to four bytes."""
import ctypes, os, resource, signal, sys
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
lib = ctypes.CDLL('/home/user/app/libfastparse.so')
lib.parse_record.argtypes = [ctypes.c_char_p, ctypes.c_int]
def crashes(b):
    pid = os.fork()
    if not pid:
        lib.parse_record(b, len(b))
        os._exit(0)
    st = os.waitpid(pid, 0)[1]
    return os.WIFSIGNALED(st) and os.WTERMSIG(st) == signal.SIGSEGV
data = open('/home/user/app/data.bin', 'rb').read()
for off in range(0, len(data), 64):
    if crashes(data[off:off + 64]):
        for i in range(off, off + 61):
            if crashes(data[i:i + 4]):
                print('Crash at offset', i, file=sys.stderr)
                print(data[i:i + 4].hex(' ').upper())
                sys.exit(0)
sys.exit('No crash was found.')
P
python3 ../fuzzer.py >../bad_signature.txt
python3 - <<'P'
sig = bytes.fromhex(open('../bad_signature.txt').read().strip())
open('../mre.py','w').write(f"import ctypes\nlib = ctypes.CDLL('/home/user/app/libfastparse.so')\nlib.parse_record({sig!r}, 4)\n")
s = open('report_generator.py').read()
s = s.replace("lib = ctypes", f"BAD = {sig!r}\nos.chdir('/home/user/app')\nlib = ctypes", 1)
s = s.replace("            # Calling", "            while BAD in chunk:\n                chunk = chunk.replace(BAD, b'')\n            # Calling")
open('../safe_report_generator.py','w').write(s)
P
python3 ../mre.py; echo "MRE status: $?"
python3 ../safe_report_generator.py; cat processed.log ../bad_signature.txt
