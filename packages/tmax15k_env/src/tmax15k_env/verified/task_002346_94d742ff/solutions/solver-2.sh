cd /home/user/ticket_8492
echo LOG_DIR=/home/user/ticket_8492/logs > .env
python3 - <<'E'
s=open('aggregate_logs.py').read()
a=s.index('    # Intentional'); b=s.index('def main')
s=s[:a]+'''    with stats_lock:
        stats["total_requests"] += local_reqs
        stats["total_response_time"] += local_time
        stats["file_count"] += 1

'''+s[b:]
open('aggregate_logs.py','w').write(s.replace('def process_file','stats_lock = threading.Lock()\n\ndef process_file'))
E
python3 aggregate_logs.py
(cd logs; grep -H ',-[0-9]' *.txt) | sed 's/:/\n/' > resolution.txt; cat report.json resolution.txt
