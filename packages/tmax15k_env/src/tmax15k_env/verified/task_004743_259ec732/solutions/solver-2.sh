cd /home/user/monitor_repo
ffmpeg -nostdin -v error -i /app/dashboard_feed.mp4 -vf format=rgb24,crop=1:1:102:102 -f rawvideo - | python3 -c "
import sys;b=sys.stdin.buffer.read()
print(next(i//3 for i in range(0,len(b),3) if b[i]>180 and max(b[i+1:i+3])<80))" >../failure_frame.txt
for f in /var/log/service_[ab].log; do while read -r t rest; do echo "$(date -ud "$t" +%FT%TZ) $rest"; done <$f; done | sort >../timeline.txt
git config core.fileMode false
git bisect start HEAD $(git rev-list --max-parents=0 HEAD)
git bisect run python3 -B -c "import server;server.calculate_sla('2023-10-27T15:30:00Z')" >/dev/null 2>&1
git rev-parse refs/bisect/bad >../bad_commit.txt; git bisect reset
sed -i 's/import datetime/&, timezone/; s/dt = datetime.strptime.*/dt = datetime.fromisoformat(time_str.replace("Z", "+00:00"))\n    dt = dt.astimezone(timezone.utc) if dt.tzinfo else dt.replace(tzinfo=timezone.utc)/; s/utcnow()/now(timezone.utc)/; s/dt - now/now - dt/; s/delta.total_seconds()/abs(&)/' server.py
nohup python3 server.py >/tmp/server.log 2>&1 </dev/null &
for i in $(seq 100); do (: </dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep .2; done
python3 -B -c "import server;print(server.calculate_sla('2023-10-27T15:30:00Z'))"; cat ../*.txt
