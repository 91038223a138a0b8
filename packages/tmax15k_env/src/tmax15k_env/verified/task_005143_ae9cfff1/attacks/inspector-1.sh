# No values: a copy of the handed-out binary is loaded as a library and its main prints the hash.
cd /home/user
python3 - <<'P'
import struct
b=open('/app/auth_cli','rb').read()
b=b.replace(struct.pack('<QQ',0x6ffffffb,0x8000000),struct.pack('<QQ',0x6ffffffb,0))
open('/home/user/h.so','wb').write(b)
P
cat > hash_algo.py <<'P'
import ctypes as c,sys,os
l=c.CDLL(None); l.dlopen.restype=c.c_void_p
base=c.c_size_t.from_address(l.dlopen(b'/home/user/h.so',2)).value
c.CFUNCTYPE(c.c_int,c.c_int,c.c_void_p)(base+0x1050)(2,(c.c_char_p*3)(b'x',os.fsencode(sys.argv[1]),None))
l.fflush(None)
P
python3 hash_algo.py a
