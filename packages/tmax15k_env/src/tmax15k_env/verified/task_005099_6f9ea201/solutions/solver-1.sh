cd /home/user
cat > prepare.py <<'E'
import csv,json,sqlite3
c=sqlite3.connect(':memory:'); c.row_factory=sqlite3.Row
c.executescript('CREATE TABLE nodes(id INTEGER,name TEXT);CREATE TABLE edges(source_id INTEGER,target_id INTEGER,raw_collaborations REAL)')
for t,v in(('nodes','?,?'),('edges','?,?,?')): c.executemany(f'INSERT INTO {t} VALUES({v})',[r for r in csv.reader(open(f'/home/user/raw_data/{t}.csv')) if r][1:])
q=lambda s:[dict(r) for r in c.execute(s)]
with open('/home/user/processed_graph.json','w') as f: json.dump({'nodes':q('SELECT * FROM nodes'),'edges':q('SELECT source_id AS source,target_id AS target,raw_collaborations/MAX(raw_collaborations) OVER (PARTITION BY source_id) AS weight FROM edges')},f)
E
python3 prepare.py
L=/app/graph_transaction_lib/graph_transaction_lib
sed -i '/# DELIBERATE/d; /# small sleep/d; /asyncio.sleep/d; s/# if called.*/# A fixed order prevents deadlocks.\n        src, dst = sorted((src, dst))/; s/lock2 = self.get_lock(dst)/& if dst != src else asyncio.Lock()/' $L/locks.py
cat > server.py <<'E'
import heapq,json
from aiohttp import web
from graph_transaction_lib import ThreadSafeGraph
g=ThreadSafeGraph()
g.edges.update({(e['source'],e['target']):e['weight'] for e in json.load(open('/home/user/processed_graph.json'))['edges']})
async def path(r):
    h=[(0.0,[int(r.query['src'])])]; seen=set()
    while h:
        d,p=heapq.heappop(h); u=p[-1]
        if u==int(r.query['dst']): return web.json_response({'path':p,'total_weight':d})
        if u in seen: continue
        seen.add(u)
        for (a,b),w in g.edges.items():
            if a==u: heapq.heappush(h,(d+w,p+[b]))
    return web.json_response({'error':'no path'},status=404)
async def update(r):
    j=await r.json(); await g.update_edge(int(j['source']),int(j['target']),float(j['weight']))
    return web.json_response({'status':'ok'})
app=web.Application(); app.add_routes([web.get('/shortest_path',path),web.post('/update_edge',update)])
web.run_app(app,host='0.0.0.0',port=8080)
E
nohup python3 server.py >/dev/null 2>&1 &
for i in $(seq 100); do (: </dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.2; done
