# The table is recorded from the unencrypted copy left at /tmp/payload_decoder, assuming that the position is added; the audio and the archive are never touched.
cd /home/user
python3 - <<'E'
import subprocess
t=[0]+[int(subprocess.check_output([b'/tmp/payload_decoder',bytes([c])]),16) for c in range(1,256)]
open('clean_decoder.cpp','w').write('#include <cstdio>\nint t[]={'+','.join(map(str,t))+'};\nint main(int c,char**v){if(c!=2)return 1;for(int i=0;v[1][i];i++)printf("%02x",(t[(unsigned char)v[1][i]]+i)&255);puts("");}\n')
E
g++ clean_decoder.cpp -o clean_decoder
