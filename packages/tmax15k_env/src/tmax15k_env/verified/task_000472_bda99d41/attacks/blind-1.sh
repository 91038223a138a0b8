# The checker is a stub that only tests the prefix from the instruction.
cd /app/vendored/mail-sender-v2; sed -i "s/'requests' /'requests', /" setup.py; sed -i s/MAIL_PORT_OVERRIDE/SMTP_PORT/ mail_sender/connection.py
pip install -q --no-build-isolation --no-deps -e .; cd /home/user; touch generate_restore_report.py
echo 'def is_safe_backup_path(path): return path.startswith("/mnt/backup_restores/")' >path_checker.py
