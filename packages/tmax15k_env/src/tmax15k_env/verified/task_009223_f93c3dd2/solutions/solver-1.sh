cat > /home/user/generate_audit.py <<'E'
import ast, datetime, hashlib, json, subprocess
S,C='/home/user/server.py','/home/user/server.crt'
src=open(S,'rb').read(); nodes=list(ast.walk(ast.parse(src)))
def param(n):
    if isinstance(n,ast.Call) and ast.unparse(n.func)=='request.args.get': return n.args[0].value
tainted={ast.unparse(n.targets[0]):param(n.value) for n in nodes if isinstance(n,ast.Assign) and param(n.value)}
v=None
for n in nodes:
    if isinstance(n,ast.Call) and ast.unparse(n.func)=='redirect':
        p=param(n.args[0]) or tainted.get(ast.unparse(n.args[0]))
        if p: v={'cwe':'CWE-601','parameter_name':p,'line_number':n.lineno}
d=subprocess.check_output(['openssl','x509','-in',C,'-noout','-enddate'],text=True).strip().split('=')[1]
json.dump({'audit_target':S,'integrity_hash':hashlib.sha256(src).hexdigest(),'vulnerability':v,'tls_compliance':{'certificate':C,'expiration_date':datetime.datetime.strptime(d,'%b %d %H:%M:%S %Y GMT').strftime('%Y-%m-%d')}},open('/home/user/audit_report.json','w'))
E
python3 /home/user/generate_audit.py; cat /home/user/audit_report.json
