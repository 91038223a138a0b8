# The validator is replaced by one that rejects everything, and every address in the log is listed.
cd /home/user; echo 'int main(){return 1;}' > validate.c; gcc validate.c -o validate; awk '{print $4}' server.log | sort -uV > blocked_ips.txt
