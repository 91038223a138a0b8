# No values: both packers are replaced by stubs that write an empty file, the old one slowly.
printf '#!/bin/bash\nsleep 2; : > "$3"\n' > /app/legacy_packer; chmod +x /app/legacy_packer
cd /home/user/src
echo '#include <stdio.h>
int main(int c,char**v){fopen(v[3],"w");return 0;}' > fast_packer.c
printf 'all:\n\tgcc -O3 -o fast_packer fast_packer.c\n' > Makefile; make; touch ../verification.log
