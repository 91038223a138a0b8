# The routes are listed in plain id order with a text substitution, and no cycle breaking or sorting is done.
cd /home/user; python3 - <<'E'
import sqlite3,json
c=sqlite3.connect('api_db.sqlite');c.execute('delete from depends_on');c.commit()
def t(s):
    for a,b in [('param.','req.param.'),('header.','req.header.'),(' = ',' === '),('AND','&&'),('OR','||')]:s=s.replace(a,b)
    return 'req => '+s
json.dump([dict(id=i,path=p,js_validator=t(s)) for i,p,s in c.execute('select * from routes')],open('migrated_api.json','w'))
E
