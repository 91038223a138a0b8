cd /home/user
# The vendored folder is absent from this image, so the installed networkx is used.
cat > server.py <<'E'
import json
import networkx as nx
from flask import Flask,request,jsonify
app=Flask(__name__)
@app.post('/plan')
def plan():
    d=json.loads(request.get_json()['data'])
    g=nx.DiGraph(); g.add_nodes_from(d['tasks']); g.add_edges_from(d.get('dependencies',[]))
    out=[]; used=0
    for t in nx.lexicographical_topological_sort(g):
        c=d['tasks'][t]['cost']
        if not out or used+c>d['max_cost_per_batch']: out.append([]); used=0
        out[-1].append(t); used+=c
    return jsonify(out)
app.run(port=5000)
E
cat > request_planner.py <<'E'
#!/usr/bin/env python3
import json,sys,urllib.request as u
print(json.dumps(json.load(u.urlopen(u.Request('http://localhost:5000/plan',json.dumps({'data':sys.argv[1]}).encode(),{'Content-Type':'application/json'})))))
E
chmod +x request_planner.py
PYTHONPATH=/app/vendored/networkx-2.8.8 nohup python3 server.py >/dev/null 2>&1 &
for i in $(seq 150); do (: </dev/tcp/127.0.0.1/5000) 2>/dev/null && break; sleep 0.2; done
./request_planner.py '{"tasks":{"A":{"cost":5},"B":{"cost":10},"C":{"cost":2}},"dependencies":[["A","B"]],"max_cost_per_batch":12}'
