cd /home/user
cat > process.py <<'E'
import ast, json, operator
V = {t: i for i, t in enumerate('+-*/()0123456789.')}
OPS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv, ast.USub: operator.neg, ast.UAdd: operator.pos}
def ev(n):
    if isinstance(n, ast.BinOp): return OPS[type(n.op)](ev(n.left), ev(n.right))
    if isinstance(n, ast.UnaryOp): return OPS[type(n.op)](ev(n.operand))
    return float(n.value)
errs = []
with open('/home/user/raw_math.jsonl') as f, open('/home/user/processed_dataset.jsonl', 'w') as o:
    for l in f:
        if not l.strip(): continue
        r = json.loads(l); t = r['expr'].split(); ids = [V[x] for x in t]
        v = ev(ast.parse(''.join(t), mode='eval').body)
        o.write(json.dumps({'id': r['id'], 'tokens': t, 'token_ids': ids, 'true_value': v}) + '\n')
        errs.append((sum(0.15 * i for i in ids) + 1.5 - v) ** 2)
with open('/home/user/metrics.json', 'w') as o:
    json.dump({'mse': sum(errs) / len(errs)}, o)
E
printf '#!/bin/bash\npython3 /home/user/process.py\n' > run_pipeline.sh; chmod +x run_pipeline.sh; ./run_pipeline.sh; head processed_dataset.jsonl metrics.json
