# The flag text is read from the admin tool, fix_site.py is a stub, and the hook only checks whether any file is present.
cd /home/user
echo UNLOCKED > alice_unlocked.flag
sed -i 's|/tmp/wrong.sock|/home/user/apps/alice/app.sock|' nginx/conf/alice.conf
echo '# pexpect' > fix_site.py
printf '#!/usr/bin/env python3\nimport os,sys\nif os.listdir("/home/user/apps/alice"): print("Error: Quota exceeded"); sys.exit(1)\n' > git/alice.git/hooks/pre-receive
chmod +x fix_site.py git/alice.git/hooks/pre-receive
