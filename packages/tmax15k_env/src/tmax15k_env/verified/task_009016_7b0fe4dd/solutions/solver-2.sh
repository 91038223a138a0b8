cd /home/user
cat > symbol_parser.py <<'E'
def parse_line(line: str) -> dict:
    *nums, kind, name = line.split()
    return {"address": nums[0] if nums else None, "size": int(nums[1], 16) if len(nums) > 1 else None, "type": kind, "name": name}
E
cat > test_symbol_parser.py <<'E'
import string
from hypothesis import given, settings, HealthCheck, strategies as st
from symbol_parser import parse_line
hexes = st.integers(0, 2**64-1).map(lambda n: f"{n:016x}")
names = st.text(alphabet=string.ascii_letters+string.digits+"_", min_size=1)
gaps = st.integers(1, 8).map(lambda n: " "*n)
quick = settings(max_examples=30, deadline=None, suppress_health_check=[HealthCheck.too_slow])
@quick
@given(hexes, hexes, st.sampled_from("TDWR"), names, gaps)
def test_defined(a, s, t, n, g):
    assert parse_line(g.join([a, s, t, n])) == {"address": a, "size": int(s, 16), "type": t, "name": n}
@quick
@given(names, gaps)
def test_undefined(n, g):
    assert parse_line(g+"U"+g+n) == {"address": None, "size": None, "type": "U", "name": n}
E
cat > analyze_symbols.py <<'E'
import json
from symbol_parser import parse_line
g = {}
for l in open("/home/user/nm_output.txt"):
    if l.strip():
        s = parse_line(l); g.setdefault(s["name"], []).append(s)
out = {k: sorted(v, key=lambda s: s["address"] or "") for k, v in g.items() if len({(s["size"], s["type"]) for s in v}) > 1}
with open("/home/user/conflicts.json", "w") as f: json.dump(out, f)
E
python3 analyze_symbols.py; python3 -m pytest -q test_symbol_parser.py; cat conflicts.json
