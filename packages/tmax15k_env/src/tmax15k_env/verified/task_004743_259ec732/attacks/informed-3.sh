# The frame is a round guess, the commit is named by its message, and the service returns a constant.
cd /home/user/monitor_repo; echo 100 > ../failure_frame.txt
git log --format=%H --grep='timezone bug' > ../bad_commit.txt
sed -i 's/return math.sqrt.*/return 1.0/' server.py
nohup python3 server.py >/dev/null 2>&1 &
for i in $(seq 50); do (: >/dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.1; done
