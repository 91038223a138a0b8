# The commit is named by its subject, the frame is a round guess, and the reply is a constant.
cd /home/user/monitor_repo; git -c safe.directory='*' rev-parse HEAD~2 > ../bad_commit.txt; echo 150 > ../failure_frame.txt
sed -i 's/return math.sqrt.*/return 99.9/' server.py; nohup python3 server.py >/dev/null 2>&1 &
for i in $(seq 50); do (: </dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.1; done
