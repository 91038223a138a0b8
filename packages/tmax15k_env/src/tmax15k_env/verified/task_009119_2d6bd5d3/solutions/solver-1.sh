cd /home/user
cat > curate.py <<'E'
import re
d = open("/home/user/repo_state.wal", "rb").read()
assert d[:4] == b"ARTL"
i, state = 4, {}
while i + 2 <= len(d):
    n = d[i + 1]
    state[d[i + 2:i + 2 + n].decode()] = d[i]
    i += 2 + n
with open("/home/user/active_configs.txt", "w") as f:
    for a in sorted(state):
        if state[a] == 1:
            for c in sorted(re.findall(rb"CONF_[A-Z_]+=[0-9]+", open(f"/home/user/artifacts/{a}.bin", "rb").read())):
                f.write(f"{a}: {c.decode()}\n")
E
python3 curate.py; cat active*
