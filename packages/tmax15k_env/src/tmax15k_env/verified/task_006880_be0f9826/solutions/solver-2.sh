cd /home/user
cat > audit_plugin.sh <<'E'
#!/bin/bash
set -euo pipefail
cd /home/user/src
sed -i -E 's/^ +/\t/' Makefile
grep -q -- -shared Makefile || sed -i '/^\t/s/ -o / -shared -o /' Makefile
make
objdump -d -j .text auth_plugin.so | awk -F'\t' '$3 ~ /^syscall/ { n++ } END { print n + 0 }' > /home/user/syscall_count.txt
cat > /home/user/runner.c <<'C'
#include <dlfcn.h>
#include <stdio.h>
int main(void) {
    void *h = dlopen("/home/user/src/auth_plugin.so", RTLD_NOW);
    int (*validate)(void) = h ? (int (*)(void))dlsym(h, "validate") : NULL;
    if (!validate) { fprintf(stderr, "%s\n", dlerror()); return 1; }
    printf("%d\n", validate());
    return dlclose(h);
}
C
gcc /home/user/runner.c -o /home/user/runner -ldl
/home/user/runner > /home/user/execution.log
E
chmod +x audit_plugin.sh; ./audit_plugin.sh; cat syscall_count.txt execution.log
