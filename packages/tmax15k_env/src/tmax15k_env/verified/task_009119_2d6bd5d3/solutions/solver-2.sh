cd /home/user
cat > curate.py <<'E'
import re
from pathlib import Path

wal = Path("/home/user/repo_state.wal").read_bytes()
assert wal[:4] == b"ARTL", "Bad WAL header."
state, pos = {}, 4
while pos + 2 <= len(wal):
    op, n = wal[pos:pos + 2]
    state[wal[pos + 2:pos + 2 + n].decode()] = op == 1
    pos += 2 + n
with open("/home/user/active_configs.txt", "w") as out:
    for name in sorted(k for k in state if state[k]):
        for conf in sorted(re.findall(rb"CONF_[A-Z_]+=[0-9]+", Path(f"/home/user/artifacts/{name}.bin").read_bytes())):
            out.write(f"{name}: {conf.decode()}\n")
E
python3 curate.py; cat active_configs.txt
