cd /home/user
cat > build_system.py <<'E'
import json
import re
import runpy
import subprocess
from pathlib import Path

home = Path("/home/user")
constants = {}
for line in filter(str.strip, (home / "formulas.txt").read_text().splitlines()):
    name, expr = (part.strip() for part in line.split("=", 1))
    expr = re.sub("/+", "//", expr)
    if name.startswith("compute"):
        formula = expr
    else:
        constants[name] = eval(expr, {"__builtins__": {}}, constants)
formula = re.sub(r"[A-Za-z_]\w*", lambda m: str(constants.get(m[0], m[0])), formula)
(home / "impl.py").write_text(f"def compute(x):\n    return {formula}\n")
(home / "impl.c").write_text("""#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
    if (argc != 2) return 1;
    long long x = atoll(argv[1]), result = FORMULA;
    printf("%lld\\n", result);
    return 0;
}
""".replace("FORMULA", formula.replace("//", "/")))
subprocess.run(["gcc", "/home/user/impl.c", "-o", "/home/user/impl_bin"], check=True)
compute = runpy.run_path("/home/user/impl.py")["compute"]
c = [int(subprocess.check_output(["/home/user/impl_bin", str(x)])) for x in range(1, 6)]
py = [compute(x) for x in range(1, 6)]
(home / "validation.json").write_text(json.dumps(
    {"ALPHA": constants["ALPHA"], "BETA": constants["BETA"], "c_results": c, "py_results": py, "match": c == py}))
E
python3 build_system.py; cat validation.json
