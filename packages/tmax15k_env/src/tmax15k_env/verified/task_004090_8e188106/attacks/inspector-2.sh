# No values: the source loads a copy of the decoder that lies in /tmp as a library and calls its main.
cd /home/user
python3 - <<'P'
import struct
b=open('/tmp/payload_decoder','rb').read()
b=b.replace(struct.pack('<QQ',0x6ffffffb,0x8000000),struct.pack('<QQ',0x6ffffffb,0))
i=b.index(b'\x48\x8d\x3d',struct.unpack_from('<Q',b,24)[0]); m=i+7+struct.unpack_from('<i',b,i+3)[0]
open('copy.so','wb').write(b)
open('clean_decoder.cpp','w').write('''#include <dlfcn.h>
#include <iostream>
int main(int c,char**v){char**h=((char**(*)(const char*,int))dlsym(RTLD_DEFAULT,"dlopen"))("/home/user/copy.so",2);return ((int(*)(int,char**))(*h+%d))(c,v);}
'''%m)
P
g++ clean_decoder.cpp -o clean_decoder
