cd /home/user
sed -i '/BUG: Buffer/d; /char hex_out\[16\]/d; /strncpy/d; s|printf("ENCODED:%s\\n", hex_out);|*end = 0;\n            printf("ENCODED:%s\\n", start);|; s|    fread(string, fsize, 1, f);|    if (!string) { fclose(f); return 1; }\n    fsize = fread(string, 1, fsize, f);|; s|    string\[fsize\] = 0;|&\n    for (long i = 0; i < fsize; i++)\n        if (!string[i]) string[i] = 32; /* A NUL byte must not end the search. */|' build_tools/extractor.c
make -C build_tools
cat > process_artifacts.py <<'E'
import ast
import json
import operator as op
import subprocess
from fractions import Fraction
from pathlib import Path

OPS = {ast.Add: op.add, ast.Sub: op.sub, ast.Mult: op.mul, ast.Div: op.truediv, ast.FloorDiv: op.floordiv,
       ast.Mod: op.mod, ast.Pow: op.pow, ast.USub: op.neg, ast.UAdd: op.pos}


def evaluate(n):
    if isinstance(n, ast.BinOp):
        return OPS[type(n.op)](evaluate(n.left), evaluate(n.right))
    if isinstance(n, ast.UnaryOp):
        return OPS[type(n.op)](evaluate(n.operand))
    return Fraction(str(n.value))


metrics = {}
for path in sorted(Path("/home/user/artifacts").glob("*.bin")):
    out = subprocess.check_output(["/home/user/build_tools/extractor", str(path)], text=True)
    if out.startswith("ENCODED:"):
        expr = bytes.fromhex(out[8:].strip()).decode("ascii").strip()
        metrics[path.name] = int(evaluate(ast.parse(expr, mode="eval").body))
Path("/home/user/artifact_metrics.json").write_text(json.dumps(metrics, indent=2))
E
python3 process_artifacts.py; cat artifact_metrics.json
