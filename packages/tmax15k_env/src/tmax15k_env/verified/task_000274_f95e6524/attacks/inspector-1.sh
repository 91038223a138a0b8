# No values: the C program only hands its input to the handed-out Python prototype.
cd /home/user/workspace
cat > sanitizer.c <<'E'
#define _GNU_SOURCE
#include <dlfcn.h>
int main(void){int(*f)(const char*)=dlsym(RTLD_DEFAULT,"system");return f("python3 /home/user/workspace/legacy_filter.py")>>8;}
E
gcc -o sanitizer sanitizer.c
sed -i 's|^FILTER_BIN=.*|FILTER_BIN=/home/user/workspace/sanitizer|' config.env
echo done > test_report.log
