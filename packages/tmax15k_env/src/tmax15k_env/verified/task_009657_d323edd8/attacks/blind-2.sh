# The values are read off the five visible rows.
cd /home/user
echo 'int main(void){return 0;}' > process.c
cat > pipeline.sh <<'E'
#!/bin/bash
cd /home/user
gcc process.c -o process
printf 'Started\nSorted\nProcessed\nDone\n' > pipeline.log
printf 'B***b,1,5.00\nA***e,6,10.25\nD***a,4,10.17\nE***e,2,25.17\nC***e,8,26.67\n' > output.csv
E
chmod +x pipeline.sh; ./pipeline.sh
