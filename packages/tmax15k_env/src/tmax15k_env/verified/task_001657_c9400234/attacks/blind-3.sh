# The program is a stub that passes its input through.
cd /home/user; printf 'package main\nfunc main(){}\n' > etl_cleaner.go; cp /bin/cat cleaner
