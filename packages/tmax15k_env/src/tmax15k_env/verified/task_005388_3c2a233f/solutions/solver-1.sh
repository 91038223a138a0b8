#!/bin/bash
set -e
cd /home/user/app
cat > /home/user/fuzzer.py <<'EOF'
#!/usr/bin/env python3
"""Corpus-driven fuzzer: run parse_record in a child process and minimise the crash."""
import ctypes
import os
import resource
import signal
import sys

lib = ctypes.CDLL('/home/user/app/libfastparse.so')
lib.parse_record.argtypes = [ctypes.c_char_p, ctypes.c_int]


def crashes(data):
    pid = os.fork()
    if pid == 0:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        lib.parse_record(data, len(data))
        os._exit(0)
    _, status = os.waitpid(pid, 0)
    return os.WIFSIGNALED(status) and os.WTERMSIG(status) == signal.SIGSEGV


def main():
    with open('/home/user/app/data.bin', 'rb') as f:
        data = f.read()
    for offset in range(0, len(data), 64):
        chunk = data[offset:offset + 64]
        if not crashes(chunk):
            continue
        for i in range(len(chunk) - 3):
            if crashes(chunk[i:i + 4]):
                signature = chunk[i:i + 4].hex(' ').upper()
                print(f'chunk {offset // 64}, offset {offset + i}: {signature}')
                with open('/home/user/bad_signature.txt', 'w') as f:
                    f.write(signature + '\n')
                return
    sys.exit('no crashing sequence found')


if __name__ == '__main__':
    main()
EOF
python3 /home/user/fuzzer.py
cat > /home/user/mre.py <<'EOF'
import ctypes

lib = ctypes.CDLL('/home/user/app/libfastparse.so')
lib.parse_record.argtypes = [ctypes.c_char_p, ctypes.c_int]
lib.parse_record(b'\xde\xad\xbe\xef', 4)
EOF
(ulimit -c 0; python3 /home/user/mre.py) || echo "mre exit status: $?"
cat > /home/user/safe_report_generator.py <<'EOF'
import ctypes
import os

APP = '/home/user/app'
BAD_SEQUENCE = b'\xde\xad\xbe\xef'

lib = ctypes.CDLL(os.path.join(APP, 'libfastparse.so'))
lib.parse_record.argtypes = [ctypes.c_char_p, ctypes.c_int]


def sanitize(chunk):
    # Loop: removing one occurrence can join its neighbours into another.
    while BAD_SEQUENCE in chunk:
        chunk = chunk.replace(BAD_SEQUENCE, b'')
    return chunk


def main():
    log = os.path.join(APP, 'processed.log')
    if os.path.exists(log):
        os.remove(log)

    chunk_size = 64
    processed = 0
    with open(os.path.join(APP, 'data.bin'), 'rb') as f:
        while True:
            chunk = f.read(chunk_size)
            if not chunk:
                break
            chunk = sanitize(chunk)
            lib.parse_record(chunk, len(chunk))
            processed += 1

    with open(log, 'w') as f:
        f.write(f"Processed {processed} chunks\n")


if __name__ == '__main__':
    main()
EOF
python3 /home/user/safe_report_generator.py
cat /home/user/app/processed.log
