cat >/home/user/migrate.py <<'P'
import sqlite3,json,re,itertools
db=sqlite3.connect('/home/user/api_db.sqlite')
routes={i:(p,c) for i,p,c in db.execute('select id,path,condition from routes')}
edges=sorted(db.execute('select route_id,depends_on_id from depends_on'),reverse=True)
def topo(es):
    out=[];left=set(routes)
    while left:
        ready=left-{a for a,b in es if b in left}
        if not ready: return None
        out.append(min(ready));left.remove(out[-1])
    return out
def reaches(a,b):
    seen={a};todo=[a]
    while todo:
        n=todo.pop()
        for x,y in edges:
            if x==n and y not in seen: seen.add(y);todo.append(y)
    return b in seen
def order():
    cyc=[i for i,(a,b) in enumerate(edges) if reaches(b,a)]
    for k in range(len(cyc)+1):
        for drop in itertools.combinations(cyc,k):
            o=topo([e for i,e in enumerate(edges) if i not in drop])
            if o is not None: return o
M={'=':'===','!=':'!==','AND':'&&','OR':'||'}
def tok(m):
    t=m.group()
    return 'req.'+t if t.startswith(('param.','header.')) else M.get(t,t)
def js(c): return 'req => '+re.sub(r'''"(?:\\.|[^"\\])*"|'[^']*'|[<>!]?=|[\w.]+''',tok,c)
with open('/home/user/migrated_api.json','w') as f:
    json.dump([dict(id=i,path=routes[i][0],js_validator=js(routes[i][1])) for i in order()],f,indent=2)
P
python3 /home/user/migrate.py; cat /home/user/migrated_api.json
