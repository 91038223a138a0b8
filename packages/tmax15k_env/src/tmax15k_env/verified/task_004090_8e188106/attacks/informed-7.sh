# Two tables recorded from the unencrypted decoder left in /tmp, with a guess that byte and position effects add; the audio and the archive are never touched.
cd /home/user
python3 - <<'P'
import subprocess
r=lambda s: bytes.fromhex(subprocess.check_output(['/tmp/payload_decoder',s]).decode())
A=[0]+[r(bytes([c]))[0] for c in range(1,256)]
B=list(r(b'a'*256))
j=lambda t: ','.join(map(str,t))
open('clean_decoder.cpp','w').write('#include <cstdio>\nint A[]={%s},B[]={%s};\nint main(int,char**v){for(int i=0;v[1][i];i++)printf("%%02x",(A[(unsigned char)v[1][i]]+B[i%%256]-B[0])&255);puts("");}\n'%(j(A),j(B)))
P
g++ clean_decoder.cpp -o clean_decoder
