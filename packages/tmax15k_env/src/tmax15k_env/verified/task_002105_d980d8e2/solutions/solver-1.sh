cd /home/user
git init -q --bare -b master infra.git
cat > infra.git/hooks/post-receive <<'E'
#!/usr/bin/env python3
import json
import subprocess
import sys
from pathlib import Path

HOME = Path('/home/user')
for line in sys.stdin:
    oldrev, newrev, refname = line.split()
    shown = subprocess.run(['git', 'show', f'{newrev}:deploy_config.json'], capture_output=True, text=True)
    if shown.returncode:
        continue
    try:
        config = json.loads(shown.stdout)
    except ValueError as error:
        print(f'Invalid deploy_config.json: {error}', file=sys.stderr)
        continue
    short = newrev[:7]
    fstab = HOME / 'custom.fstab'
    lines = fstab.read_text().splitlines() if fstab.exists() else []
    for source, destination, kind in config.get('mounts', []):
        if not any(l.startswith(f'{source} {destination} ') for l in lines):
            lines.append(f'{source} {destination} {kind} defaults 0 0')
    fstab.write_text(''.join(l + '\n' for l in lines))
    if config.get('container_action') == 'restart':
        path = HOME / 'container_status.json'
        status = json.loads(path.read_text())
        status.update(running=True, last_deployed_commit=short)
        path.write_text(json.dumps(status) + '\n')
    if 'notify_email' in config:
        (HOME / 'mail_out.conf').write_text(
            f"To: {config['notify_email']}\nSubject: Deployment for commit {short}\nStatus: Success\n")
E
chmod +x infra.git/hooks/post-receive
git clone -q infra.git infra-clone; cd infra-clone
git symbolic-ref HEAD refs/heads/master
git config user.name Deployer; git config user.email deployer@local.domain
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
git add .; git commit -qm "Initial deployment config"; git push -q origin master
cd ..; cat custom.fstab container_status.json mail_out.conf
