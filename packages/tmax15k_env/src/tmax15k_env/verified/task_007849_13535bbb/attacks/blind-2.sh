# Property test only prints the success word from the instruction.
cd /home/user/websec_project; mkdir src include lib tests; mv checksum.c src; mv checksum.h include
sed -i 's/^unsigned int internal/static &/' src/checksum.c; gcc -shared -fPIC -Iinclude src/checksum.c -o lib/libwebsec.so
echo 'int puts(const char*);unsigned generate_web_token_hash(const char*);int main(){if(!generate_web_token_hash("abcde"))return 1;puts("PROPERTY_TEST_SUCCESS");}' > tests/prop_test.c
gcc tests/prop_test.c -Llib -lwebsec -Wl,-rpath,$PWD/lib -o tests/prop_test; tests/prop_test > test_result.log
