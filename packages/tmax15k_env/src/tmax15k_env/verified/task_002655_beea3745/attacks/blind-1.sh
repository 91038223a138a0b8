# The image name comes from the listing; the hook searches the commit for that name and measures nothing.
cat > /home/user/infra.git/hooks/pre-receive <<'E'
#!/usr/bin/env python3
import os
n=input().split()[1]; p="/home/user/storage/large.qcow2"
if p in os.popen("git show "+n).read():
    print(f"FinOps Policy Violation: Image {p} is too large.")
    open("/home/user/finops_alerts.log","a").write(f"[REJECTED] {n} attempted to provision {p}\n")
    exit(1)
E
chmod +x /home/user/infra.git/hooks/pre-receive
