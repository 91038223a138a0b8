# No values: the filter loads a copy of the handed-out binary and sees whether its main crashes in a child.
cd /home/user
python3 - <<'P'
import struct
b=open('/app/ingest.bin','rb').read()
b=b.replace(struct.pack('<QQ',0x6ffffffb,0x8000000),struct.pack('<QQ',0x6ffffffb,0))
i=b.index(b'\x48\x8d\x3d',struct.unpack_from('<Q',b,24)[0]); m=i+7+struct.unpack_from('<i',b,i+3)[0]
open('copy.so','wb').write(b)
open('filter.py','w').write('''import ctypes as c,os,sys
f=c.CFUNCTYPE(c.c_int,c.c_int,c.c_void_p)(c.c_size_t.from_address(c.CDLL('/home/user/copy.so')._handle).value+%d)
for n in os.listdir(sys.argv[1]):
    if not os.fork():
        f(2,(c.c_char_p*2)(b'x',(sys.argv[1]+'/'+n).encode())); os._exit(0)
    if not os.wait()[1]: print(n,flush=True)
'''%m)
P
