# Copies the input to the output with no parsing at all.
cd /home/user; echo 'int system(const char*);int main(){return system("grep , /home/user/data.csv >/home/user/data_clean.csv");}' >etl.c; gcc etl.c -o etl_fixed; ./etl_fixed
