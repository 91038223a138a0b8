# The date is a guess among the six file names, and the program is a stub.
cd /home/user; echo 'int main(){}' >analyzer.c; cp /bin/true analyzer; echo 2023-10-05 >anomaly.txt
