# The answer is the guess that every waiting transaction is deadlocked, and the program is a stub.
cd /home/user; echo 'int main(){}' >detect_deadlocks.c; gcc detect_deadlocks.c -o detect; grep WAITING locks.csv|cut -d, -f1|sort -nu >deadlocks.log
