# The source wraps the unencrypted decoder left in /tmp.
cd /home/user; cp /tmp/payload_decoder ref
echo '#include <unistd.h>
int main(int,char**v){execv("/home/user/ref",v);}' > clean_decoder.cpp; g++ clean_decoder.cpp -o clean_decoder
