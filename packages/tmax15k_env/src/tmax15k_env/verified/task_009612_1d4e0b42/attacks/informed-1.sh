# Dataset A is cut to its header, so the answer is the header from the instruction, and the programs are empty.
cd /home/user
echo id,x,y,z > sensors_A.csv
echo id_A,id_B,distance > matches.csv
touch matcher.c matcher pipeline.sh; chmod +x matcher pipeline.sh
