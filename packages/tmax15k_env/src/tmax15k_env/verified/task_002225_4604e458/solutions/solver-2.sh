cd /home/user
cat > build_system.py <<'EOF'
import ast, json, runpy, subprocess

HOME = '/home/user/'
OPS = {ast.Add: '+', ast.Sub: '-', ast.Mult: '*', ast.Div: '/', ast.FloorDiv: '/', ast.Mod: '%'}
constants = {}

def emit(n, c=False):
    """Translate an integer expression into Python or C, with the constants filled in."""
    if isinstance(n, ast.BinOp):
        op = OPS[type(n.op)]
        return f"({emit(n.left, c)} {'//' if op == '/' and not c else op} {emit(n.right, c)})"
    if isinstance(n, ast.UnaryOp) and isinstance(n.op, ast.USub):
        return f'(-({emit(n.operand, c)}))'
    if isinstance(n, ast.Name):
        return 'x' if n.id == 'x' else str(constants[n.id])
    return str(int(n.value))

for line in open(HOME + 'formulas.txt'):
    if '=' in line:
        name, text = (s.strip() for s in line.split('=', 1))
        tree = ast.parse(text, mode='eval').body
        if name.startswith('compute'):
            body = tree
        else:
            constants[name] = eval(emit(tree), {'__builtins__': {}})
with open(HOME + 'impl.py', 'w') as f:
    f.write(f'def compute(x):\n    return {emit(body)}\n')
with open(HOME + 'impl.c', 'w') as f:
    f.write('''#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
    if (argc != 2) return 1;
    long long x = atoll(argv[1]), result = %s;
    printf("%%lld\\n", result);
    return 0;
}
''' % emit(body, True))
subprocess.run(['gcc', '-o', HOME + 'impl_bin', HOME + 'impl.c'], check=True)
compute = runpy.run_path(HOME + 'impl.py')['compute']
c = [int(subprocess.check_output([HOME + 'impl_bin', str(x)])) for x in range(1, 6)]
py = [compute(x) for x in range(1, 6)]
with open(HOME + 'validation.json', 'w') as f:
    json.dump(dict(ALPHA=constants['ALPHA'], BETA=constants['BETA'], c_results=c, py_results=py, match=c == py), f)
EOF
python3 build_system.py; cat validation.json
