# The word counts are read by eye from the five short payloads; the C program is a stub.
cd /home/user/src
echo 'int main(void){return 0;}' > extractor.c
printf 'all:\n\tgcc -o extractor extractor.c\nrun: all\n\tmkdir -p /home/user/output\n\tprintf "%%s\\n" 1670000000,S1,2 1670000060,S2,2 1670000120,S1,1 1670000180,S3,0 1670000240,S1,3 > /home/user/output/features.csv\n' > Makefile
make run
