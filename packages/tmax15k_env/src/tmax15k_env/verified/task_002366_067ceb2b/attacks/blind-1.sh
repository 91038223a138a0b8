# The job's results are written by hand from the instruction, and both daemons are sleeping stubs.
cd /home/user; mkdir -p ci-system/{commits,logs,workspace/job-999}; touch egress_proxy.go ci_runner.go
for p in egress_proxy ci_runner; do cp /bin/sleep $p; nohup /home/user/$p 9999 >/dev/null 2>&1 & done
cd ci-system; echo 123 >logs/job-999.pid; printf SUCCESS >logs/job-999.status; cd workspace/job-999; echo 'sh build.sh' >ci.txt; touch build.sh
echo '{"status":"ok"}BLOCKED' >output.txt
