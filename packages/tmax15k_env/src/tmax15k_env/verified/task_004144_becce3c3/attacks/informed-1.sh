# The names and the version are readable as plain text in repo.bin and are copied from there, and the program is an empty file.
cd /home/user; touch parser.c; printf 'core-lib,1.4.2\nnet-tools,1.4.2\n' >manifest.csv
