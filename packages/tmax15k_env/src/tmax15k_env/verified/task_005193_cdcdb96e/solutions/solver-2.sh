#!/bin/bash
set -e
cd /home/user/app
cat > mre.c <<'E'
#include <stdio.h>
#include <calc_utils.h>

int main(void) {
    double x = 10.0;
    for (int i = 0; i < 10; i++) {
        x = x - UPDATE_RATE * x;
    }
    printf("%.2f\n", x);
    return 0;
}
E
gcc -Ideps/v1 -Ideps/v2 mre.c -o mre; ./mre
sed -i 's|-I/home/user/app/deps/v1 -I/home/user/app/deps/v2|-I/home/user/app/deps/v2 -I/home/user/app/deps/v1|' build.sh
./build.sh
{ ./sim; echo v1; } > solution.txt; cat solution.txt
