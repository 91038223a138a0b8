set -e
cd /app/vendored/mail-sender-v2
sed -i s/MAIL_PORT_OVERRIDE/SMTP_PORT/ mail_sender/connection.py
sed -i "s/'requests' /'requests', /" setup.py
PIP_BREAK_SYSTEM_PACKAGES=1 pip install -q --no-index --no-build-isolation -e /app/vendored/mail-sender-v2
cd /home/user
cat > path_checker.py <<'X'
def is_safe_backup_path(path: str) -> bool:
    return (isinstance(path, str) and path.startswith('/mnt/backup_restores/') and len(path) >= 22
            and '..' not in path and not any(c.isspace() or c in '&|;$><`\\!' for c in path))
X
cat > generate_restore_report.py <<'X'
import os
from mail_sender import connection
from path_checker import is_safe_backup_path

def main():
    report = []
    while True:
        try:
            path = input('Restore path (blank to finish): ')
        except EOFError:
            break
        if not path:
            break
        report.append(f"{'SAFE' if is_safe_backup_path(path) else 'REJECTED'}: {path!r}")
    os.environ.setdefault('SMTP_PORT', '25')
    print(connection.connect())
    print('\n'.join(report))

if __name__ == '__main__':
    main()
X
echo /mnt/backup_restores/a | python3 generate_restore_report.py
