#!/bin/bash
set -e
A=/home/user/app
cat > $A/mre.c <<'E'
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
gcc -I$A/deps/v1 -I$A/deps/v2 $A/mre.c -o $A/mre
$A/mre
sed -i "s|-I$A/deps/v1 -I$A/deps/v2|-I$A/deps/v2 -I$A/deps/v1|" $A/build.sh
$A/build.sh
{ $A/sim; echo v1; } > $A/solution.txt
cat $A/solution.txt
