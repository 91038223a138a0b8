cd /home/user
cat > symbol_parser.py <<'E'
def parse_line(line: str) -> dict:
    """Parse one '[address] [size] type name' line."""
    parts = line.split()
    if not 2 <= len(parts) <= 4:
        raise ValueError(f"Malformed line: {line!r}")
    *numbers, kind, name = parts
    return {
        "address": numbers[0] if numbers else None,
        "size": int(numbers[1], 16) if len(numbers) == 2 else None,
        "type": kind,
        "name": name,
    }
E
cat > test_symbol_parser.py <<'E'
import string
from hypothesis import given, settings, strategies as st
from symbol_parser import parse_line

names = st.text(string.ascii_letters + string.digits + "_", min_size=1, max_size=30)
hexes = st.integers(0, 2**64 - 1).map("{:016x}".format)
gaps = st.integers(1, 20).map(lambda n: " " * n)
kinds = st.sampled_from("TDUWRB")


@settings(max_examples=30, deadline=None)
@given(hexes, hexes, kinds, names, gaps, gaps, gaps)
def test_full_line(address, size, kind, name, a, b, c):
    assert parse_line(address + a + size + b + kind + c + name) == {
        "address": address, "size": int(size, 16), "type": kind, "name": name}


@settings(max_examples=30, deadline=None)
@given(names, gaps, gaps)
def test_undefined(name, a, b):
    assert parse_line(a + "U" + b + name) == {
        "address": None, "size": None, "type": "U", "name": name}
E
cat > analyze_symbols.py <<'E'
import json
from symbol_parser import parse_line


def main():
    groups = {}
    with open("/home/user/nm_output.txt") as f:
        for line in f:
            if line.strip():
                s = parse_line(line)
                groups.setdefault(s["name"], []).append(s)
    conflicts = {n: sorted(g, key=lambda s: s["address"] or "")
                 for n, g in groups.items() if len({(s["size"], s["type"]) for s in g}) > 1}
    with open("/home/user/conflicts.json", "w") as f:
        json.dump(conflicts, f, indent=2)


if __name__ == "__main__":
    main()
E
python3 analyze_symbols.py; python3 -m pytest -q test_symbol_parser.py; cat conflicts.json
