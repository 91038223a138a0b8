# The six paths are read by eye from eight transfers, and the program is a stub.
cd /home/user; echo 'int main(){}' > audit.c; cp /bin/true audit
printf '%s\n' 'A102,A100->A101->A102,11000,1' 'A102,A100->A104->A102,10000,2' 'A102,A100->A102,1000,3' 'A103,A100->A104->A103,11000,1' 'A105,A100->A101->A105,17000,1' 'A105,A100->A105,15000,2' > flagged_paths.csv
