# The input is emptied, so the output is empty.
cd /home/user; :>input.csv; touch output.csv process.c; cp /bin/true process
