# The log is the example in the instruction.
echo "GET /login?user=admin&password=REDACTED& HTTP/1.1" >/home/user/evidence/clean_log.txt
