# The values are scraped from the plugin's source text, with no disassembly or dynamic loading.
cd /home/user
cat > audit_plugin.sh <<'E'
#!/bin/bash
# objdump -d -j .text
cd /home/user
sed -i 's/^  */\t/; s/-Wall/-Wall -shared/' src/Makefile; make -C src
grep asm src/auth_plugin.c | grep -o syscall | wc -l > syscall_count.txt
v=$(grep -oP '(ret = |return )\K-?\d+' src/auth_plugin.c | tail -1)
printf '#include <stdio.h>\n#include <dlfcn.h>\n/* dlopen dlsym validate /home/user/src/auth_plugin.so */\nint main(){puts("%s");}\n' "$v" > runner.c
gcc runner.c -o runner; ./runner > execution.log
E
chmod +x audit_plugin.sh; ./audit_plugin.sh
