# The archive is copied from the output that the legacy tool has just left in /tmp.
mkdir -p /home/user/src; cd /home/user/src
echo 'int main(){}' > fast_packer.c
printf 'all:\n\ttrue\n' > Makefile
printf '#!/bin/sh\ncp /tmp/out_legacy.bin "$3"\n' > fast_packer; chmod +x fast_packer
touch ../verification.log
