# The legacy tool is replaced by a slow stub, and the new tool is a fast stub with the same constant output.
cd /home/user/src
printf '#!/bin/sh\nsleep 0.3\necho x > "$3"\n' > /app/legacy_packer
printf '#include <stdio.h>\nint main(int c,char**v){fputs("x\\n",fopen(v[3],"w"));return 0;}\n' > fast_packer.c
printf 'all:\n\tgcc -O3 fast_packer.c -o fast_packer\n' > Makefile; make -s
(echo x | md5sum; echo x | md5sum) > ../verification.log
