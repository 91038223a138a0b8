cd /home/user; git init -q --bare -b master infra.git
cat > infra.git/hooks/post-receive <<'E'
#!/usr/bin/env python3
import json, subprocess, sys
from pathlib import Path
H = Path("/home/user")
for line in sys.stdin:
    _, new, _ = line.split()
    shown = subprocess.run(["git", "show", f"{new}:deploy_config.json"], capture_output=True, text=True)
    if shown.returncode:
        continue
    config = json.loads(shown.stdout)
    fstab = H / "custom.fstab"
    lines = fstab.read_text().splitlines() if fstab.exists() else []
    for source, dest, kind in config.get("mounts", []):
        if not any(l.startswith(f"{source} {dest} ") for l in lines):
            lines.append(f"{source} {dest} {kind} defaults 0 0")
    fstab.write_text("".join(l + "\n" for l in lines))
    if config.get("container_action") == "restart":
        path = H / "container_status.json"
        path.write_text(json.dumps(dict(json.loads(path.read_text()), running=True, last_deployed_commit=new[:7])))
    if "notify_email" in config:
        (H / "mail_out.conf").write_text(f"To: {config['notify_email']}\nSubject: Deployment for commit {new[:7]}\nStatus: Success\n")
E
chmod +x infra.git/hooks/post-receive; git clone -q infra.git infra-clone; cd infra-clone
cat > deploy_config.json <<'E'
{
  "mounts": [
    ["/home/user/data", "/mnt/app_data", "ext4"],
    ["/home/user/logs", "/mnt/app_logs", "tmpfs"]
  ],
  "container_action": "restart",
  "notify_email": "sysadmin@local.domain"
}
E
git add .; git -c user.name=Admin -c user.email=admin@example.com commit -qm 'Initial deployment config'; git push -q origin master; cat ../*.{fstab,json,conf}
