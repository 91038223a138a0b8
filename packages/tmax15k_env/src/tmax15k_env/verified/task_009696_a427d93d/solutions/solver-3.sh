cd /home/user
sed -i -e '/BUG:/d' -e '/char hex_out/d' -e "s/strncpy(hex_out.*/*end = '\\\\0';/" -e 's/, hex_out);/, start);/' -e 's/strstr(string, "HEX\[")/memmem(string, fsize, "HEX[", 4)/' -e '1i #define _GNU_SOURCE' -e 's/fread(string, fsize, 1, f);/if (!string) { fclose(f); return 1; }\n    fsize = fread(string, 1, fsize, f);/' build_tools/extractor.c
make -C build_tools
cat > process_artifacts.py <<'E'
import ast, json, operator as op, subprocess
from fractions import Fraction
from pathlib import Path

OPS = {ast.Add: op.add, ast.Sub: op.sub, ast.Mult: op.mul, ast.Div: op.truediv, ast.FloorDiv: op.floordiv,
       ast.Mod: op.mod, ast.Pow: op.pow, ast.USub: op.neg, ast.UAdd: op.pos}

def evaluate(n):
    if isinstance(n, ast.BinOp):
        return Fraction(OPS[type(n.op)](evaluate(n.left), evaluate(n.right)))
    if isinstance(n, ast.UnaryOp):
        return OPS[type(n.op)](evaluate(n.operand))
    return Fraction(str(n.value))

result = {}
for p in sorted(Path("/home/user/artifacts").glob("*.bin")):
    out = subprocess.check_output(["/home/user/build_tools/extractor", str(p)], text=True)
    if out.startswith("ENCODED:"):
        result[p.name] = int(evaluate(ast.parse(bytes.fromhex(out[8:].strip()).decode().strip(), mode="eval").body))
Path("/home/user/artifact_metrics.json").write_text(json.dumps(result, indent=2))
E
python3 process_artifacts.py; cat artifact_metrics.json; tail -18 build_tools/extractor.c
