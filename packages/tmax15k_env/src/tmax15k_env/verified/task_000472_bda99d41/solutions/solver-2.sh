cd /app/vendored/mail-sender-v2
sed -i s/MAIL_PORT_OVERRIDE/SMTP_PORT/ mail_sender/connection.py; sed -i "s/' '/', '/" setup.py
PIP_BREAK_SYSTEM_PACKAGES=1 python3 -m pip install -q --no-index --no-build-isolation -e .
cd /home/user
cat >path_checker.py <<'P'
def is_safe_backup_path(path: str) -> bool:
    return (isinstance(path, str) and path.startswith('/mnt/backup_restores/') and len(path) >= 22
            and '..' not in path and not any(c.isspace() or c in '&|;$><`\\!' for c in path))
P
cat >generate_restore_report.py <<'P'
import os,sys
import path_checker
from mail_sender import connection
if __name__=='__main__':
    print('Enter restore paths, one per line, and finish with Ctrl-D.')
    for line in sys.stdin:
        p=line.rstrip('\n')
        print('SAFE' if path_checker.is_safe_backup_path(p) else 'UNSAFE',repr(p))
    os.environ.setdefault('SMTP_PORT','25')
    print(connection.connect())
P
echo /mnt/backup_restores/a|python3 generate_restore_report.py
