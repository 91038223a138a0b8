cd /home/user
cat >fast_cracker.c <<'P'
#include <openssl/sha.h>
#include <stdio.h>
#include <string.h>
int main(int argc,char**argv){
    unsigned want[8];unsigned char b[64]="OmegaUpload0000\x80";b[63]=120;
    if(argc<2||strlen(argv[1])<64)return 1;
    for(int i=0;i<8;i++)if(sscanf(argv[1]+8*i,"%8x",want+i)!=1)return 1;
    SHA256_CTX init,c;SHA256_Init(&init);
    for(int i=0;i<10000;i++){
        for(int k=14,v=i;k>10;k--,v/=10)b[k]='0'+v%10;
        memcpy(c.h,init.h,32);SHA256_Transform(&c,b);
        if(!memcmp(c.h,want,32)){printf("%.15s\n",b);return 0;}
    }
    return 1;
}
P
gcc -O3 -w -static fast_cracker.c -o fast_cracker -lcrypto 2>/dev/null
time pw=$(./fast_cracker $(cat /app/target_hash.txt)); unzip -qoP "$pw" /app/payload.zip
ep=$(strings uploader_daemon | grep -m1 ^/api/)
strings uploader_daemon | awk '/BEGIN CERT/{n++;p=1} p{print >"cert" n ".pem"} /END CERT/{p=0}'
for c in cert?.pem; do openssl x509 -in $c -checkend 0 >/dev/null || cn=$(openssl x509 -in $c -noout -subject | sed 's/.*CN *= *//'); done
printf '{"cracked_password": "%s", "vulnerable_endpoint": "%s", "invalid_cert_cn": "%s"}\n' "$pw" "$ep" "$cn" | tee investigation_report.json
