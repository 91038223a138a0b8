cat > /home/user/fix_site.py <<'E'
#!/usr/bin/env python3
import re, sys
from pathlib import Path
import pexpect

conf = Path("/home/user/nginx/conf/alice.conf")
old = conf.read_text()
new = re.sub(r"proxy_pass\s+[^;]+;", "proxy_pass http://unix:/home/user/apps/alice/app.sock;", old)
if new != old:
    conf.write_text(new)

hook = Path("/home/user/git/alice.git/hooks/pre-receive")
hook.parent.mkdir(parents=True, exist_ok=True)
hook.write_text('''#!/usr/bin/env python3
import os, sys
total = sum(os.lstat(os.path.join(d, f)).st_size for d, _, files in os.walk("/home/user/apps/alice") for f in files)
if total > 50000000:
    print("Error: Quota exceeded")
    sys.exit(1)
''')
hook.chmod(0o755)

child = pexpect.spawn(sys.executable, ["/home/user/scripts/admin_tool.py", "unlock", "alice"])
child.expect_exact("Admin Password: ")
child.sendline("supersecret99")
child.expect_exact("Confirm unlock for alice? (y/n): ")
child.sendline("y")
child.expect(pexpect.EOF)
child.close()
sys.exit(child.exitstatus)
E
cd /home/user; chmod +x fix_site.py; python3 fix_site.py; cat *.flag; grep pass nginx/conf/*; git/alice.git/hooks/pre-receive
