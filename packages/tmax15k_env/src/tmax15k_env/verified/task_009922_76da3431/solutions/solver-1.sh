#!/bin/bash
set -e
cat > /home/user/decrypt.py <<'EOF'
import struct
from itertools import cycle
from pathlib import Path


def section(elf, wanted):
    (shoff,) = struct.unpack_from("<Q", elf, 0x28)
    entsize, count, strndx = struct.unpack_from("<HHH", elf, 0x3A)
    headers = [struct.unpack_from("<IIQQQQ", elf, shoff + i * entsize) for i in range(count)]
    names = headers[strndx][4]
    for name, _, _, _, offset, size in headers:
        if elf[names + name:elf.index(b"\0", names + name)] == wanted:
            return elf[offset:offset + size]
    raise KeyError(wanted)


key = section(Path("/home/user/custom_cryptor").read_bytes(), b".keys")[:8]
data = Path("/home/user/stolen_data.enc").read_bytes()
Path("/home/user/decrypted.txt").write_bytes(bytes(a ^ b for a, b in zip(data, cycle(key))))
EOF
python3 /home/user/decrypt.py
