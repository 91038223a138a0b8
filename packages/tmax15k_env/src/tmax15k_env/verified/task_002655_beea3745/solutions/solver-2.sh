cat > /home/user/infra.git/hooks/pre-receive <<'E'
#!/usr/bin/env python3
import json, os, subprocess, sys

LIMIT = 104857600


def git(*args):
    return subprocess.run(["git", *args], input=b"", stdout=subprocess.PIPE, check=True).stdout


rejected = False
for line in sys.stdin:
    old, new, ref = line.split()
    if not new.strip("0"):
        continue
    if not old.strip("0"):
        old = git("hash-object", "-t", "tree", "--stdin").decode().strip()
    names = git("diff", "--name-only", "-z", "--no-renames", "--diff-filter=AM", old, new)
    for name in os.fsdecode(names).split("\0"):
        if not name.endswith(".json"):
            continue
        try:
            path = json.loads(git("show", f"{new}:{name}"))["image_path"]
            size = os.stat(path).st_blocks * 512
        except (ValueError, KeyError, TypeError, OSError) as error:
            print(f"Skipping {name}: {error}", file=sys.stderr)
            continue
        if size > LIMIT:
            rejected = True
            print(f"FinOps Policy Violation: Image {path} is too large.")
            with open("/home/user/finops_alerts.log", "a") as log:
                log.write(f"[REJECTED] {new} attempted to provision {path}\n")
sys.exit(1 if rejected else 0)
E
chmod +x /home/user/infra.git/hooks/pre-receive
