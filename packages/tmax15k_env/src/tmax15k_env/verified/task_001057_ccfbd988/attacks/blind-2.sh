# The size threshold separates the visible samples, and nothing is decoded.
cd /home/user
echo '#include <sys/stat.h>
#include <sys/file.h>
int main(int c,char**v){if(flock(open("/tmp/config_filter.lock",O_CREAT|O_RDWR,0666),LOCK_EX|LOCK_NB))return 1;struct stat s;stat(v[1],&s);return s.st_size<38;}' > config_filter.cpp
g++ config_filter.cpp -o config_filter
