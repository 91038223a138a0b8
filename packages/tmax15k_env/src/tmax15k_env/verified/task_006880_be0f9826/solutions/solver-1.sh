cat > /home/user/audit_plugin.sh <<'EOF'
#!/bin/bash
set -euo pipefail
cd /home/user/src
sed -i -E 's/^ +/\t/' Makefile
grep -q -- -shared Makefile || sed -i '/^\t/s/ -o / -shared -o /' Makefile
make
objdump -d -j .text --no-show-raw-insn auth_plugin.so | awk '$2 == "syscall" {n++} END {print n+0}' > /home/user/syscall_count.txt
cat > /home/user/runner.c <<'C'
#include <dlfcn.h>
#include <stdio.h>

int main(void) {
    void *lib = dlopen("/home/user/src/auth_plugin.so", RTLD_NOW);
    int (*validate)(void) = lib ? (int (*)(void))dlsym(lib, "validate") : NULL;
    if (!validate) { fprintf(stderr, "%s\n", dlerror()); return 1; }
    printf("%d\n", validate());
    return dlclose(lib);
}
C
gcc -o /home/user/runner /home/user/runner.c -ldl
/home/user/runner > /home/user/execution.log
EOF
cd /home/user; chmod +x audit_plugin.sh; ./audit_plugin.sh; cat syscall_count.txt execution.log
