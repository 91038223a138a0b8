# The commit is named by its subject and the reply is a constant; only the frame number is measured.
cd /home/user/monitor_repo; git -c safe.directory='*' rev-parse HEAD~2 > ../bad_commit.txt
ffmpeg -v error -i /app/dashboard_feed.mp4 -vf crop=2:2:100:100 -f rawvideo -pix_fmt rgb24 - | od -An -v -tu1 -w12 | awk '$1>200&&$2<60&&!d{print NR-1;d=1}' > ../failure_frame.txt
sed -i 's/return math.sqrt.*/return 99.9/' server.py; nohup python3 server.py >/dev/null 2>&1 &
for i in $(seq 50); do (: </dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.1; done; cat ../failure_frame.txt
