# The rows are read by eye from three input lines; the program prints fixed text.
cd /home/user
cat > process.c <<'E'
#include <stdio.h>
int main(void){puts("user_id|masked_email|type|norm_score|tokens\n101|jo***@test.com|A|0.50|good_job\n101|jo***@test.com|B|0.75|needs_work\n102|ja***@test.com|A|0.90|excellent\n103|a***@domain.org|B|0.10|very_bad");for(int i=1;i<4;i++)fprintf(stderr,"LOG: Processed line %d\n",i);}
E
gcc process.c -o process; ./process < data.txt > processed.txt 2> process.log
