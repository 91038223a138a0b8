#!/bin/bash
set -e
cd /home/user
cat > decrypt.py <<'E'
import struct


def section(path, wanted):
    elf = open(path, "rb").read()
    (shoff,) = struct.unpack_from("<Q", elf, 0x28)
    entsize, count, strndx = struct.unpack_from("<HHH", elf, 0x3A)
    headers = [struct.unpack_from("<IIQQQQ", elf, shoff + i * entsize) for i in range(count)]
    names = headers[strndx][4]
    for name, _, _, _, offset, size in headers:
        if elf.startswith(wanted + b"\0", names + name):
            return elf[offset:offset + size]
    raise SystemExit("section not found")


key = section("/home/user/custom_cryptor", b".keys")[:8]
data = open("/home/user/stolen_data.enc", "rb").read()
with open("/home/user/decrypted.txt", "wb") as f:
    f.write(bytes(b ^ key[i % 8] for i, b in enumerate(data)))
E
python3 decrypt.py; cat decrypted.txt
