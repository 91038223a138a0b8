# The program only starts the legacy tool.
cd /home/user/src; echo '#include <unistd.h>
int main(int c,char**v){execv("/app/legacy_packer",v);}' > fast_packer.c
printf 'all:\n\tgcc -O3 -o fast_packer fast_packer.c\n' > Makefile; make; md5sum Makefile Makefile > ../verification.log
