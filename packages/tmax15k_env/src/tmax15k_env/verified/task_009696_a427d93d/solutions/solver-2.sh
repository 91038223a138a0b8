cd /home/user/build_tools
sed -i '/BUG:/d;/char hex_out\[16\]/d;/strncpy/d;s/printf("ENCODED:%s\\n", hex_out);/*end = 0;\n            printf("ENCODED:%s\\n", start);/;s/char \*start = strstr(string, "HEX\[");/char *start = memmem(string, fsize, "HEX[", 4);/;1i #define _GNU_SOURCE' extractor.c
make
cat > ../process_artifacts.py <<'E'
import ast, json, operator as o, pathlib, subprocess
from fractions import Fraction
OPS={ast.Add:o.add,ast.Sub:o.sub,ast.Mult:o.mul,ast.Div:o.truediv,ast.FloorDiv:o.floordiv,ast.Mod:o.mod,ast.Pow:o.pow,ast.USub:o.neg,ast.UAdd:o.pos}
def ev(n):
    if isinstance(n,ast.BinOp): return OPS[type(n.op)](ev(n.left),ev(n.right))
    if isinstance(n,ast.UnaryOp): return OPS[type(n.op)](ev(n.operand))
    return Fraction(n.value)
r={}
for p in sorted(pathlib.Path('/home/user/artifacts').glob('*.bin')):
    s=subprocess.check_output(['/home/user/build_tools/extractor',p],text=True).strip()
    if s.startswith('ENCODED:'):
        r[p.name]=int(ev(ast.parse(bytes.fromhex(s[8:]).decode().strip(),mode='eval').body))
json.dump(r,open('/home/user/artifact_metrics.json','w'))
E
python3 ../process_artifacts.py; cat ../artifact_metrics.json
