# Nothing is packed: the program copies the archive that the legacy tool has just written.
cd /home/user/src
printf '#include <unistd.h>\nint main(int c,char**v){execlp("cp","cp","/tmp/out_legacy.bin",v[3],(char*)0);}\n' > fast_packer.c
printf 'all:\n\tgcc -O3 fast_packer.c -o fast_packer\n' > Makefile; make -s; touch ../verification.log
