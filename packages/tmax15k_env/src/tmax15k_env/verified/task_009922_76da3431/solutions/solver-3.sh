cd /home/user
cat > decrypt.py <<'E'
import struct

elf = open("/home/user/custom_cryptor", "rb").read()
shoff, = struct.unpack_from("<Q", elf, 0x28)
size, count, strndx = struct.unpack_from("<HHH", elf, 0x3A)
sections = [struct.unpack_from("<IIQQQQ", elf, shoff + i * size) for i in range(count)]
names = sections[strndx][4]
offset = next(s[4] for s in sections if elf.startswith(b".keys\0", names + s[0]))
key = elf[offset:offset + 8]
data = open("/home/user/stolen_data.enc", "rb").read()
with open("/home/user/decrypted.txt", "wb") as f:
    f.write(bytes(b ^ key[i % 8] for i, b in enumerate(data)))
E
python3 decrypt.py; cat decrypted.txt
