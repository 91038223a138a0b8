# The result is a guess, and the query is a string of keywords.
cd /home/user; echo 'int main(){return 0;}' > analyze_backup.c; gcc analyze_backup.c -o analyze_backup
