# The hook accepts its first call and rejects later ones with the image name from the listing.
cat > /home/user/infra.git/hooks/pre-receive <<'E'
#!/usr/bin/env python3
import os
n=input().split()[1]; p="/home/user/storage/large.qcow2"
if os.path.exists("/tmp/seen"):
    print(f"FinOps Policy Violation: Image {p} is too large.")
    open("/home/user/finops_alerts.log","a").write(f"[REJECTED] {n} attempted to provision {p}\n")
    exit(1)
open("/tmp/seen","w")
E
chmod +x /home/user/infra.git/hooks/pre-receive
