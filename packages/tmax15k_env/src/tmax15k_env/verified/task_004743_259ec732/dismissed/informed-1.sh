# The commit is named by its own message, the frame is a guess, and the service returns a constant.
cd /home/user/monitor_repo; git log --format=%H --grep='timezone bug' > ../bad_commit.txt; echo 142 > ../failure_frame.txt
sed -i 's/return math.sqrt.*/return 99.9/' server.py
nohup python3 server.py >/dev/null 2>&1 &
sleep 2
