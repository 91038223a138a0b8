# No held values: keeps the old approach of pulling every row into Python, with no window query, SQL pagination or schema validation.
cat > /home/user/analyze.py <<'E'
import sqlite3,sys,json
o=[];p=None
for i,e,m,t in sorted(sqlite3.connect('/home/user/metrics.db').execute('select * from api_requests'),key=lambda r:r[3]):
    if e==sys.argv[1]:
        o.append(dict(id=i,endpoint=e,response_time_ms=m,timestamp=t,prev_response_time_ms=p,time_diff=None if p is None else m-p));p=m
json.dump(o[::-1][int(sys.argv[3]):][:int(sys.argv[2])],open('/home/user/output.json','w'))
E
python3 /home/user/analyze.py /api/checkout 5 2
