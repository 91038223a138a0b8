cd /home/user/websec_project
mkdir -p src include lib tests; mv checksum.c src; mv checksum.h include
sed -i 's/^unsigned int internal_mix/static &/' src/checksum.c
gcc -shared -fPIC -Iinclude src/checksum.c -o lib/libwebsec.so
cat >tests/prop_test.c <<'X'
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "checksum.h"
int main(void){
 const char*a="abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
 srand(time(0));
 for(int i=0;i<100;i++){
  char s[21]={0};int n=5+rand()%16;
  for(int j=0;j<n;j++)s[j]=a[rand()%62];
  unsigned h=generate_web_token_hash(s);
  if(h==0||h!=generate_web_token_hash(s))return 1;
 }
 puts("PROPERTY_TEST_SUCCESS");return 0;
}
X
gcc -Iinclude tests/prop_test.c -Llib -lwebsec -Wl,-rpath,$PWD/lib -o tests/prop_test
tests/prop_test >test_result.log; cat test_result.log; nm -D lib/*|grep ' T '
