cd /home/user
ffmpeg -nostdin -v error -i /app/dashboard_feed.mp4 -vf format=rgb24,crop=1:1:100:100 -f rawvideo -|python3 -c "
import sys
d=sys.stdin.buffer.read()
print(next(i//3 for i in range(0,len(d),3) if d[i]>180 and max(d[i+1:i+3])<80))" >failure_frame.txt
cat /var/log/service_[ab].log|while read -r t r; do echo "$(date -u -d "$t" +%FT%TZ) $r"; done|sort >timeline.txt
cd monitor_repo; git config core.fileMode false
git bisect start HEAD $(git rev-list --max-parents=0 HEAD)
git bisect run python3 -B -c 'import server;server.calculate_sla("2023-10-27T15:30:00Z")' >/dev/null 2>&1
git rev-parse refs/bisect/bad >../bad_commit.txt; git bisect reset
sed -i -e 's/import datetime$/import datetime, timezone/' -e 's/dt = datetime.strptime.*/dt = datetime.fromisoformat(time_str.replace("Z", "+00:00"))\n    dt = dt.astimezone(timezone.utc) if dt.tzinfo else dt.replace(tzinfo=timezone.utc)/' -e 's/utcnow()/now(timezone.utc)/; s/dt - now/now - dt/; s/sqrt(delta.total_seconds())/sqrt(abs(delta.total_seconds()))/' server.py
nohup python3 server.py >/tmp/sla.log 2>&1 &
for i in $(seq 50); do (: >/dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep .2; done
cat ../*.txt
