# The program is a stub that echoes its input.
cd /home/user; echo 'package main' >etl_cleaner.go; cp /bin/cat cleaner
