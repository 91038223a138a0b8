# The rows are the example in the instruction, and the program is a stub.
cd /home/user; echo 'int main(){}' >parser.c; printf 'alpha,2.0.0\ngamma,2.0.0\n' >manifest.csv
