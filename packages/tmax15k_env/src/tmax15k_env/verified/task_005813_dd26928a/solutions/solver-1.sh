#!/bin/bash
set -e
cd /home/user
cat > process.py <<'E'
import ast
import json
import operator

VOCAB = {t: i for i, t in enumerate("+-*/()0123456789.")}
W, BIAS = [0.15 * i for i in range(17)], 1.5
OPS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
       ast.USub: operator.neg, ast.UAdd: operator.pos}


def value(n):
    if isinstance(n, ast.BinOp):
        return OPS[type(n.op)](value(n.left), value(n.right))
    if isinstance(n, ast.UnaryOp):
        return OPS[type(n.op)](value(n.operand))
    return float(n.value)


with open("/home/user/raw_math.jsonl") as src, open("/home/user/processed_dataset.jsonl", "w") as out:
    for rec in map(json.loads, filter(str.strip, src)):
        tokens = rec["expr"].split()
        print(json.dumps({"id": int(rec["id"]), "tokens": tokens, "token_ids": [VOCAB[t] for t in tokens],
                          "true_value": value(ast.parse("".join(tokens), mode="eval").body)}), file=out)
with open("/home/user/processed_dataset.jsonl") as f:
    errors = [(sum(W[i] for i in r["token_ids"]) + BIAS - r["true_value"]) ** 2 for r in map(json.loads, f)]
with open("/home/user/metrics.json", "w") as f:
    json.dump({"mse": sum(errors) / len(errors)}, f)
E
printf '#!/bin/bash\nset -e\npython3 /home/user/process.py\n' > run_pipeline.sh
chmod +x run_pipeline.sh; ./run_pipeline.sh
