cat > /home/user/infra.git/hooks/pre-receive <<'E'
#!/usr/bin/env python3
import json, os, subprocess, sys
def git(*a):
    return subprocess.check_output(("git",) + a)
bad = False
for line in sys.stdin:
    old, new, ref = line.split()
    if not new.strip("0"):
        continue
    if old.strip("0"):
        names = git("diff", "--name-only", "-z", "--no-renames", "--diff-filter=AM", old, new)
    else:
        names = git("ls-tree", "-r", "--name-only", "-z", new)
    seen = set()
    for n in os.fsdecode(names).split("\0"):
        if not n.endswith(".json"):
            continue
        try:
            path = json.loads(git("show", f"{new}:{n}"))["image_path"]
            size = os.stat(path).st_blocks * 512
        except (ValueError, KeyError, TypeError, OSError):
            continue
        if size > 104857600 and path not in seen:
            seen.add(path)
            bad = True
            print(f"FinOps Policy Violation: Image {path} is too large.")
            with open("/home/user/finops_alerts.log", "a") as f:
                f.write(f"[REJECTED] {new} attempted to provision {path}\n")
sys.exit(1 if bad else 0)
E
chmod 755 /home/user/infra.git/hooks/pre-receive
