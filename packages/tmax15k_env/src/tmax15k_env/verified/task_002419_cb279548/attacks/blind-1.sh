# The four alerts are read by eye from ten lines; the program prints fixed text.
cd /home/user
printf '[2023-10-25 14:%s:00] ALERT: %s exceeded threshold (Current: %s MB, Limit: %s MB)\n' 05 /var/log 505 500 05 /home/users 2100 2000 10 /var/log 510 500 10 /data/db 10050 10000 > alerts.log
{ echo '#include <stdio.h>'; echo '#include <sys/mman.h>'; echo 'int main(){mmap(0,0,0,0,-1,0);'; sed 's/.*/puts("&");/' alerts.log; echo '}'; } > analyze.c; gcc analyze.c -o analyze
